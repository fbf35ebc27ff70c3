import pytest
from hypothesis import given
from hypothesis import strategies as st

from shape_arcade.rules.pairs.board import (
    ChooseSource,
    ChooseTarget,
    NothingSelected,
    Restart,
    Shuffle,
    State,
    reduce,
)
from shape_arcade.rules.pairs.layouts import layout_for
from tests.rules.pairs.literals import FORMS, LAYOUTS


def after(state, *actions):
    for action in actions:
        state = reduce(state, action).state
    return state


def pairing(state, *attempts):
    """Each attempt is "source>target", or one name for a form and its own silhouette."""
    for attempt in attempts:
        source, _, target = attempt.partition(">")
        state = after(state, ChooseSource(source), ChooseTarget(target or source))
    return state


def columns(state):
    return " ".join(state.sources), " ".join(state.targets)


WON = pairing(State(), *FORMS)
LOST = pairing(State(), "diamond", "arch>hexagon", "arch>capsule")


def test_the_first_layout_is_default():
    assert State().layout.seed == "default"
    assert columns(State()) == LAYOUTS["default"]


@pytest.mark.parametrize("seed", LAYOUTS)
def test_each_layout_is_as_listed_and_plays_to_1000(seed):
    state = State(layout_for(seed))
    assert columns(state) == LAYOUTS[seed]
    progress = []
    for form in FORMS:
        state = pairing(state, form)
        progress.append((state.score, state.is_won))
    assert progress == [(200, False), (400, False), (600, False), (800, False), (1000, True)]


def test_a_match_leaves_both_columns_and_clears_the_selection():
    state = pairing(State(), "diamond")
    assert columns(state) == ("arch hexagon chevron capsule", "hexagon capsule arch chevron")
    assert state.selected is None


def test_another_source_replaces_the_selection():
    assert after(State(), ChooseSource("arch"), ChooseSource("capsule")).selected == "capsule"


def test_the_first_mistake_is_stored_and_the_selection_stays():
    state = pairing(State(), "arch>hexagon")
    assert (state.mistakes, state.selected) == ((("arch", "hexagon"),), "arch")
    assert (state.is_over, state.score) == (False, 0)


def test_a_run_with_one_mistake_still_wins_1000():
    state = pairing(State(), "arch>hexagon", *FORMS)
    assert (state.is_won, state.score) == (True, 1000)


@pytest.mark.parametrize("second", ["arch>capsule", "hexagon>arch"])
def test_a_different_wrong_pair_loses(second):
    assert pairing(State(), "arch>hexagon", second).is_lost


def test_matches_between_the_mistakes_forgive_nothing_and_the_score_stays():
    state = pairing(State(), "arch>hexagon", "arch", "hexagon", "diamond>chevron")
    assert (state.is_lost, state.is_won, state.score) == (True, False, 400)


def test_the_same_wrong_pair_is_harmless_even_after_other_moves():
    state = after(pairing(State(), "arch>hexagon", "diamond"), ChooseSource("arch"))
    assert after(state, ChooseTarget("hexagon")) == state


@pytest.mark.parametrize(
    "action",
    [
        ChooseSource("arch"),
        ChooseSource("diamond"),
        ChooseTarget("diamond"),
        ChooseSource("circle"),
        ChooseTarget("circle"),
        ChooseTarget(""),
    ],
)
def test_the_selected_a_matched_or_an_unknown_form_is_a_no_op(action):
    state = after(pairing(State(), "diamond"), ChooseSource("arch"))
    assert reduce(state, action) == (state, ())


def test_a_target_with_nothing_selected_changes_nothing_but_is_noticed():
    assert reduce(State(), ChooseTarget("arch")) == (State(), (NothingSelected(),))


@pytest.mark.parametrize("state", [WON, LOST], ids=["won", "lost"])
def test_a_finished_run_is_frozen(state):
    assert state.is_over
    for action in (*map(ChooseSource, FORMS), *map(ChooseTarget, FORMS), Shuffle()):
        assert reduce(state, action) == (state, ())


@pytest.mark.parametrize(
    "attempts", [("arch", "diamond>capsule"), FORMS, ("arch>hexagon", "arch>capsule")]
)
def test_restart_keeps_the_layout_and_nothing_else(attempts):
    state = after(pairing(State(layout_for(3)), *attempts), Restart())
    assert columns(state) == LAYOUTS[3]
    assert (state.score, state.selected, state.mistakes, state.is_over) == (0, None, (), False)


@pytest.mark.parametrize(
    ("seed", "following"), [("default", 1), (1, 2), (0, 1), (107, 109), (4294967295, 0)]
)
def test_shuffle_restarts_on_the_next_seed(seed, following):
    state = after(pairing(State(layout_for(seed)), "arch", "diamond>capsule"), Shuffle())
    assert state.layout.seed == following
    assert (state.score, state.selected, state.mistakes) == (0, None, ())


def test_108_is_the_first_seed_with_both_columns_in_one_order():
    layouts = map(layout_for, range(109))
    assert [each.seed for each in layouts if each.sources == each.targets] == [108]


choices = st.builds(
    lambda kind, form: kind(form),
    st.sampled_from([ChooseSource, ChooseTarget]),
    st.sampled_from([*FORMS, "circle"]),
)


@given(st.integers(0, 2**32 - 1), st.lists(choices, min_size=10, max_size=60))
def test_any_play_agrees_with_a_naive_referee(seed, actions):
    state = State(layout_for(seed))
    left, selected, wrong = set(FORMS), None, set()
    for action in actions:
        state = after(state, action)
        if left and len(wrong) < 2 and action.form in left:
            if isinstance(action, ChooseSource):
                selected = action.form
            elif selected == action.form:
                left.remove(selected)
                selected = None
            elif selected:
                wrong.add((selected, action.form))
        assert set(state.sources) == set(state.targets) == left
        assert (state.score, state.selected) == (1000 - 200 * len(left), selected)
        assert (state.is_won, state.is_lost) == (not left, len(wrong) == 2)
