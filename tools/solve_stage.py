"""Finds a three-star solution to the first deal of each Journey stage, for the tests to replay.

Run `.venv/bin/python -m tools.solve_stage` after designing a stage. Unlike a hint, it looks at
the gems to come.
"""

import json

from shape_arcade.cli.checkout import ROOT
from shape_arcade.rules.match.events import Wave
from shape_arcade.rules.match.game import apply, legal_moves
from shape_arcade.rules.match.journey.dealing import deal_stage
from shape_arcade.rules.match.journey.stages import STAGES
from shape_arcade.rules.match.journey.worth import worth
from shape_arcade.rules.match.moves import Swap
from shape_arcade.rules.match.state import State

_SOLUTIONS = ROOT / "tests/rules/match/journey_solutions.json"
_BEAM = 20

_Line = tuple[int, State, tuple[Swap, ...]]


def solve(stage: int) -> str:
    beam: list[_Line] = [(0, deal_stage(stage, stage), ())]
    while not beam[0][1].is_over:
        longer = [each for line in beam for each in _continuations(line)]
        beam = sorted(longer, key=lambda line: -line[0])[:_BEAM]
    _, end, moves = beam[0]
    if not end.is_won or STAGES[stage].stars(end.moves_left) < 3:
        raise SystemExit(f"stage {stage}: no three-star solution was found")
    return " ".join(map(str, moves))


def _continuations(line: _Line) -> list[_Line]:
    total, state, moves = line
    found = []
    for move in legal_moves(state):
        after, events = apply(state, move)
        if isinstance(move, Swap) and state.quest and after.quest:
            waves = [event for event in events if isinstance(event, Wave)]
            gain = worth(state.board, (move.first, move.second), waves, state.quest, after.quest)
            found.append((total + gain, after, (*moves, move)))
    return found


if __name__ == "__main__":
    _SOLUTIONS.write_text(json.dumps({stage: solve(stage) for stage in STAGES}, indent=1) + "\n")
