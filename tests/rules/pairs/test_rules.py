from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shape_arcade.rules.interface import IllegalMove
from shape_arcade.rules.pairs.game import apply
from shape_arcade.rules.pairs.layouts import layout_after, layout_for
from shape_arcade.rules.pairs.moves import Pair
from shape_arcade.rules.pairs.state import new
from tests.rules.pairs.literals import FORMS, LAYOUTS


def classic(seed="default"):
    return new({"mode": "classic"}, seed)


def pairing(state, *attempts):
    """Each attempt is "source>target", or one name for a form and its own silhouette."""
    for attempt in attempts:
        source, _, target = attempt.partition(">")
        state = apply(state, Pair(source, target or source)).state
    return state


def columns(state):
    return " ".join(state.sources), " ".join(state.targets)


WON = pairing(classic(), *FORMS)
LOST = pairing(classic(), "diamond", "arch>hexagon", "arch>capsule")


def test_the_first_layout_is_default():
    assert classic().layout.seed == "default"
    assert columns(classic()) == LAYOUTS["default"]


@pytest.mark.parametrize("seed", LAYOUTS)
def test_each_layout_is_as_listed_and_plays_to_1000(seed):
    state = classic(seed)
    assert columns(state) == LAYOUTS[seed]
    progress = []
    for form in FORMS:
        state = pairing(state, form)
        progress.append((state.score, state.is_won))
    assert progress == [(200, False), (400, False), (600, False), (800, False), (1000, True)]


def test_a_match_leaves_both_columns():
    state = pairing(classic(), "diamond")
    assert columns(state) == ("arch hexagon chevron capsule", "hexagon capsule arch chevron")


def test_the_first_mistake_is_stored():
    state = pairing(classic(), "arch>hexagon")
    assert state.mistakes == (("arch", "hexagon"),)
    assert (state.is_over, state.score) == (False, 0)


def test_a_run_with_one_mistake_still_wins_1000():
    state = pairing(classic(), "arch>hexagon", *FORMS)
    assert (state.is_won, state.score) == (True, 1000)


@pytest.mark.parametrize("second", ["arch>capsule", "hexagon>arch"])
def test_a_different_wrong_pair_loses(second):
    assert pairing(classic(), "arch>hexagon", second).is_lost


def test_matches_between_the_mistakes_forgive_nothing_and_the_score_stays():
    state = pairing(classic(), "arch>hexagon", "arch", "hexagon", "diamond>chevron")
    assert (state.is_lost, state.is_won, state.score) == (True, False, 400)


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        ("arch>hexagon", "tried already"),
        ("diamond>arch", "diamond is not on the board"),
        ("arch>diamond", "diamond is not on the board"),
        ("circle", "circle is not on the board"),
    ],
)
def test_the_same_wrong_pair_and_a_matched_or_unknown_form_are_refused(attempt, reason):
    with pytest.raises(IllegalMove, match=reason):
        pairing(classic(), "arch>hexagon", "diamond", attempt)


@pytest.mark.parametrize("state", [WON, LOST], ids=["won", "lost"])
@pytest.mark.parametrize("form", FORMS)
def test_a_finished_run_is_frozen(state, form):
    with pytest.raises(IllegalMove, match="the run is over"):
        pairing(state, form)


@pytest.mark.parametrize(
    ("seed", "following"), [("default", 1), (1, 2), (0, 1), (107, 109), (4294967295, 0)]
)
def test_the_next_layout(seed, following):
    assert layout_after(layout_for(seed)).seed == following


def test_108_is_the_first_seed_with_both_columns_in_one_order():
    layouts = map(layout_for, range(109))
    assert [each.seed for each in layouts if each.sources == each.targets] == [108]


forms = st.sampled_from([*FORMS, "circle"])


@given(st.integers(0, 2**32 - 1), st.lists(st.tuples(forms, forms) | forms.map(lambda f: (f, f))))
def test_any_play_agrees_with_a_naive_referee(seed, attempts):
    state, left, wrong = classic(seed), set(FORMS), set()
    for source, target in attempts:
        with suppress(IllegalMove):
            state = apply(state, Pair(source, target)).state
        if len(wrong) < 2 and {source, target} <= left:
            left.remove(source) if source == target else wrong.add((source, target))
        assert set(state.sources) == set(state.targets) == left
        assert state.score == 1000 - 200 * len(left)
        assert (state.is_won, state.is_lost) == (not left, len(wrong) == 2)
