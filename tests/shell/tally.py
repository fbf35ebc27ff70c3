"""A whole game in a few lines, which the shell has never heard of: add digits up to 500."""

from shape_arcade.kit.inputs import Command, Key
from shape_arcade.kit.modes import Choice, Modes, Parameter
from shape_arcade.kit.puzzle import Guide, Listing, Puzzle, Screen, Standing, Turn
from shape_arcade.kit.tree import el


class Tally(Puzzle):
    guide = Guide((), ())
    modes = Modes(Parameter("mode", {"one": Choice("One"), "two": Choice("Two")}))
    has_undo = True
    keys = frozenset("123456789")
    shortcuts = (("r", "new"),)

    def deal(self, options, seed):
        return (seed, 0, 0)

    def present(self, state):
        return Turn(state, None)

    def respond(self, state, scene, event):
        seed, score, moves = state
        if isinstance(event, Key):
            return Turn((seed, score + int(event.name), moves + 1), None, move=event.name)
        if event == Command("hint"):
            return Turn((seed, score - 1, moves), None)
        return Turn(state, None)

    def view(self, state, scene, context):
        return Screen(el("div"), ())

    def standing(self, state):
        seed, score, moves = state
        return Standing(seed, score, "lost" if score >= 500 else "playing", moves)

    def encode(self, state):
        return {"tally": state}

    def decode(self, options, record):
        return tuple(record["tally"])


TALLY = Listing("tally", "Tally", el("svg"), Tally)
