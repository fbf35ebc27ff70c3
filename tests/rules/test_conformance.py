"""What every game's rules must do, in every slot. A new game is tested here by being listed."""

import json
import pickle
import random
from contextlib import suppress

import pytest

from shape_arcade.games import LISTINGS
from shape_arcade.rules.interface import IllegalMove
from shape_arcade.rules.run import Run
from shape_arcade.shell.records.slot import Slot, daily_slot

SLOTS = [
    *(Slot(each, options) for each in LISTINGS for options in each.modes.slots()),
    *(daily_slot(each, "2027-03-09") for each in LISTINGS if each.daily),
]


@pytest.fixture(scope="module", params=SLOTS, ids=lambda slot: slot.name)
def runs(request):
    """A few seeded runs of random play, at each of their points."""
    return list(random_play(request.param))


def random_play(slot, length=60):
    rules, chance = slot.listing.puzzle.rules, random.Random(slot.name)
    run = Run.dealt(rules, slot.options, slot.first_seed or 0)
    for seed in range(1, length):
        yield run
        if moves := rules.legal_moves(run.state):
            # The last few are the rare kinds: power-ups, and a hint.
            run = run.play(chance.choice(moves if chance.random() < 0.9 else moves[-3:])).state
        else:
            run = Run.dealt(rules, slot.options, seed)


def test_a_move_survives_its_text_form_in_either_case(runs):
    for rules, _, _, state, *_ in runs[::4]:
        moves = rules.legal_moves(state)
        texts = [str(move) for move in moves]
        assert [rules.parse_move(text) for text in texts] == list(moves)
        assert [rules.parse_move(f" {text.upper()} ") for text in texts] == list(moves)
        assert " ".join(texts).split() == list(dict.fromkeys(texts))


def test_each_legal_move_applies_and_only_a_finished_run_has_none(runs):
    for run in runs[::3]:
        for move in run.rules.legal_moves(run.state):
            assert run.play(move).state.moves == (*run.moves, str(move))
    assert all((not run.rules.legal_moves(run.state)) == run.standing.is_over for run in runs)


def test_any_other_move_is_refused_with_a_reason_and_changes_nothing(runs):
    rules, chance, refusals = runs[0].rules, random.Random(0), 0
    # Moves from other positions, and from beyond any board.
    others = list({move: 0 for run in runs for move in rules.legal_moves(run.state)})
    for text in ("z9", "y9-z9", "1@z9", "y>z"):
        with suppress(IllegalMove):
            others.append(rules.parse_move(text))
    for run in runs:
        legal, before = rules.legal_moves(run.state), rules.encode(run.state)
        for move in chance.sample(others, min(len(others), 20)):
            if move not in legal:
                refusals += 1
                with pytest.raises(IllegalMove, match=r"\w+ \w+"):
                    run.play(move)
        assert rules.encode(run.state) == before
    assert refusals


def test_text_that_is_no_move_is_refused(runs):
    for text in ("", "?", "a0-a1", "4@a1", "1@", "wave:red>pink", "a>b>c", "é>é"):
        with pytest.raises(IllegalMove, match="is not a"):
            runs[0].rules.parse_move(text)


def test_replaying_the_log_gives_the_stored_state(runs):
    for run in runs[::7]:
        stored = json.loads(json.dumps(run.rules.encode(run.state)))
        replayed = Run.dealt(run.rules, run.options, run.seed).followed_by(run.moves).state
        assert replayed == run.rules.decode(run.options, stored) == run.state
        assert hash(pickle.loads(pickle.dumps(replayed))) == hash(run.state)


def test_undo_reaches_the_deal_and_redo_comes_back(runs):
    end = max(runs, key=lambda run: run.cursor)
    run = end._replace(recent=())  # as after a reload
    while run.can_undo:
        run = run.undo()
    assert run.standing.moves == 0
    while run.can_redo:
        run = run.redo()
    assert run.state == end.state
