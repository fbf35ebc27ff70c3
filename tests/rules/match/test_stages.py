"""Each stage of Journey. `python -m tools.solve_stage` finds the solutions."""

import json
import random
import zlib
from collections import Counter
from pathlib import Path

import pytest

from shape_arcade.puzzles.match.journey.stage_names import STAGE_NAMES
from shape_arcade.puzzles.match.modes import LAST_STAGE, stage_options
from shape_arcade.rules.match.game import RULES
from shape_arcade.rules.match.journey.stages import STAGES
from shape_arcade.rules.match.runs import legal_swaps
from shape_arcade.rules.records import RecordError
from shape_arcade.rules.run import Run
from tests.rules.match.boards import naive_has_run, naive_swaps

SOLUTIONS = json.loads((Path(__file__).parent / "journey_solutions.json").read_bytes())


def dealt(stage, seed):
    return Run.dealt(RULES, stage_options(stage), seed)


def test_there_are_forty_stages_and_no_two_are_alike():
    assert list(STAGES) == list(STAGE_NAMES) == list(range(1, 41))
    assert LAST_STAGE == 40
    assert len({(each.layout, each.goals) for each in STAGES.values()}) == 40
    assert all(0 < each.spare[0] < each.spare[1] < each.moves for each in STAGES.values())


def test_ideas_come_one_at_a_time():
    first = {}
    for number, stage in STAGES.items():
        signs = {"2": "double tiles", "O": "boulders", "%": "buried tiles", "_": "holes"}
        ideas = {name for sign, name in signs.items() if sign in stage.layout}
        for idea in (
            ideas | set(stage.clear) | ({"made", "bomb", "cross", "hypercube"} & set(stage.collect))
        ):
            first.setdefault(idea, number)
    assert first == {
        "made": 2,
        "bomb": 3,
        "cross": 4,
        "hypercube": 5,
        "tile": 6,
        "double tiles": 9,
        "rock": 11,
        "boulders": 13,
        "buried tiles": 14,
        "pearl": 16,
        "holes": 21,
    }


@pytest.mark.parametrize("stage", STAGES)
def test_the_first_deal_has_a_three_star_solution(stage):
    end = dealt(stage, stage).followed_by(SOLUTIONS[str(stage)].split())
    assert end.standing.status == "won"
    assert end.state.moves_left >= STAGES[stage].spare[1]


def test_what_the_stages_deal_does_not_change():
    ends = (dealt(n, n).followed_by(SOLUTIONS[str(n)].split()).state for n in STAGES)
    facts = [[STAGES[end.quest.stage].spare, end.moves_left, RULES.encode(end)] for end in ends]
    assert zlib.crc32(json.dumps(facts).encode()) == 1210494854


@pytest.mark.parametrize("stage", STAGES)
def test_in_random_play_a_naive_referee_agrees_with_every_position(stage):
    run, chance = dealt(stage, 99), random.Random(stage)
    holes = {cell for cell, sign in STAGES[stage].signs.items() if sign == "_"}
    while not run.standing.is_over:
        assert set(legal_swaps(run.state.board)) == naive_swaps(run.state.board) != set()
        run = run.play(chance.choice(RULES.legal_moves(run.state))).state
        board, quest = run.state.board, run.state.quest
        powers = {(y, x): gem.power for y, row in enumerate(board) for x, gem in enumerate(row)}
        seen = Counter(powers.values())
        there = {
            "tile": len(quest.tiles),
            "rock": seen["rock"] + seen["boulder"],
            "pearl": seen["pearl"],
        }
        assert not naive_has_run(board)
        assert {cell for cell, power in powers.items() if power == "hole"} == holes
        assert all(there.get(goal, left) == left for goal, left in quest.needs)


def with_cell(record, row, column, name):
    rows = [line.split() for line in record["board"]]
    rows[row][column] = name
    return {"board": [" ".join(line) for line in rows]}


SAVED = RULES.encode(dealt(40, 40).state)


@pytest.mark.parametrize(
    ("stage", "damage", "complaint"),
    [
        (40, with_cell(SAVED, 0, 1, "hypercube"), "not that stage's"),
        (40, with_cell(SAVED, 3, 3, "rock"), "not that stage's"),
        (40, with_cell(SAVED, 6, 0, "boulder"), "not that stage's"),
        (40, with_cell(SAVED, 3, 3, "star"), "not in that stage"),
        (40, with_cell(SAVED, 7, 3, "pearl"), "lying at the bottom"),
        (40, {"tiles": ["a1"]}, "out of place"),
        (40, {"tiles": ["b5", "b5"]}, "out of place"),
        (40, {"tiles": [5]}, "not text"),
        (40, {"moves": 99}, "over the stage's limit"),
        (1, {"needs": {"diamond": 21}}, "diamond is not a whole number from 0 to 20"),
        (1, {"needs": []}, "not an object"),
    ],
)
def test_a_save_that_is_not_of_its_stage_is_refused(stage, damage, complaint):
    record = RULES.encode(dealt(stage, stage).state)
    with pytest.raises(RecordError, match=complaint):
        RULES.decode(stage_options(stage), {**record, **damage})
