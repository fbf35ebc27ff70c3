"""A game that the shell has never heard of: add digits up to 500. A hint costs a point."""

from shape_arcade.kit.inputs import Command, Key
from shape_arcade.kit.listing import Listing
from shape_arcade.kit.modes import Choice, Modes, Parameter
from shape_arcade.kit.puzzle import Puzzle, Turn
from shape_arcade.kit.screen import Guide, Screen
from shape_arcade.kit.tree import el
from shape_arcade.rules.interface import IllegalMove, Rules, Standing, Step

MOVES = [*"0123456789", "hint"]


def apply(state, move):
    seed, score, moves = state
    if score >= 500 or move not in MOVES:
        raise IllegalMove("it cannot be added")
    return Step(
        (seed, score - 1, moves) if move == "hint" else (seed, score + int(move), moves + 1)
    )


RULES = Rules(
    new=lambda options, seed: (seed, 0, 0),
    legal_moves=lambda state: MOVES if state[1] < 500 else [],
    apply=apply,
    standing=lambda state: Standing(state[1], "lost" if state[1] >= 500 else "playing", state[2]),
    parse_move=str,
    encode=lambda state: {"tally": list(state)},
    decode=lambda options, record: tuple(record["tally"]),
    is_aside=lambda move: move == "hint",
)


class Tally(Puzzle):
    rules = RULES
    guide = Guide(())
    keys = frozenset("0123456789")
    commands = frozenset({"hint", "theme"})
    shortcuts = (("r", "new"),)

    def present(self, state, bookmark):
        return Turn(None)

    def respond(self, state, scene, event):
        match event:
            case Key(name) | Command("hint" as name) | Command("theme", name):
                return Turn(None, move=name)
        return Turn(None)

    def view(self, state, scene, context):
        return Screen(el("div"))


MODES = Modes(Parameter("mode", {"one": Choice("One"), "two": Choice("Two")}))
TALLY = Listing("tally", "Tally", el("svg"), MODES, Tally)
