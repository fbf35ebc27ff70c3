import pytest

from shape_arcade.kit.inputs import Activate, Tap
from tests.classroom.lessons import finish, lesson, open_corner, shown, spoken
from tests.shell.harness import Visit
from tests.shell.moves import make

FOUR = lesson("circle,oval,square,star", "pieces=4&boards=1")


def actions(visit):
    return {node.attributes["data-action"] for node in visit.nodes("data-action")}


def test_a_lesson_has_its_boards_and_ends_with_the_next_child():
    visit = Visit(lesson(more="boards=4&task=silhouette"))
    assert (actions(visit), visit.nodes("data-seed"), visit.nodes("href")) == ({"gate"}, [], [])
    assert [sorted(each) for each in finish(visit)] == [["circle", "oval", "square"]] * 4
    assert (visit.data("status"), spoken(visit)) == ("won", "Well done!")
    assert len(finish(visit.click("next-child"))) == 4
    assert visit.storage.named("run/") == visit.storage.named("class/lessons") == []


def test_no_key_leaves_a_lesson():
    visit = Visit(FOUR)
    before = visit.picture
    assert (
        visit.type(["b", "?", "r", "m", "escape"]).click("boss").click("settings").picture == before
    )


def test_help_grows_from_the_overlay_to_fewer_choices_to_the_hand():
    visit = Visit(FOUR)

    def help_given():
        overlays, hands = (
            visit.nodes("class", "form comparison"),
            visit.nodes("class", "demonstration"),
        )
        return len(overlays), len(shown(visit, "target")), len(hands)

    assert help_given() == (0, 4, 0)
    make(visit, "oval>circle")
    assert help_given() == (1, 4, 0)
    make(visit, "oval>star")
    assert (help_given(), sorted(shown(visit, "target"))) == ((1, 2, 0), ["oval", "square"])
    make(visit, "oval>star")  # which is set aside, and so no mistake
    assert help_given() == (1, 2, 0)
    make(visit, "oval>square")
    assert help_given() == (1, 2, 1)
    make(visit, "oval>oval")
    assert help_given() == (0, 3, 0)


def test_a_shape_that_is_missed_on_the_last_board_comes_back_once():
    visit = Visit(lesson("circle,oval,square,star,heart", "pieces=2&boards=1"))
    missed, other = shown(visit)
    make(visit, f"{missed}>{other} {missed}>{missed} {other}>{other}")
    (other,) = {*shown(visit)} - {missed}
    assert (
        make(visit, f"{missed}>{other} {missed}>{missed} {other}>{other}").data("status") == "won"
    )


def test_names_are_spoken_on_touch_but_do_not_give_the_answer_away():
    assert spoken(Visit(FOUR).send(Activate("source-oval"))) == "Oval"
    visit = Visit(f"{FOUR}&task=name")
    assert spoken(visit.send(Activate("source-oval"))) == ""
    assert spoken(visit.send(Tap("listen-star", is_mouse=False))) == "Star"
    assert len(shown(visit)) == 4
    assert spoken(make(visit, "oval>oval")) == "Oval. That’s right!"
    visit = Visit(lesson("triangle,square", "task=sides"))
    assert spoken(visit.send(Activate("target-square"))) == "4 sides"
    assert len(visit.send(Activate("source-triangle")).nodes("class", "side-mark")) == 3


def test_a_reload_goes_on_and_a_new_visit_is_a_new_childs():
    visit = make(Visit(FOUR), "oval>oval")
    assert shown(visit.reload()) == shown(visit)
    assert len(shown(visit.again(visit.picture.address))) == 4


def test_a_seed_gives_every_child_one_deal_and_stays_in_the_address():
    visit = Visit(lesson("star,heart,oval,circle,square", "seed=7"))
    assert visit.picture.address == (
        "#/pairs?mode=lesson&shapes=circle,oval,square,star,heart&boards=4&pieces=3&task=silhouette&seed=7"
    )
    assert finish(visit) == finish(visit.click("next-child"))


def test_the_corner_opens_only_to_the_right_answer():
    visit = Visit(FOUR).click("record").click("gate").click("answer", "7")
    assert (visit.text("alert"), visit.offers("record")) == (
        "That is not the answer. Here is another.",
        False,
    )
    assert open_corner(visit.type(["escape"])).offers("record")
    assert len(visit.click("record").click("close").nodes("data-action", "pick")) == 40


@pytest.mark.parametrize(
    "typed",
    [
        "Circle,%20TRAPEZOID , circle,semi-circle.",
        "semi circle+trapezium;circle",
        "circle%2Ctrapezium,,semicircle",
    ],
)
def test_case_spaces_repeats_and_trapezoid_are_forgiven(typed):
    visit = Visit(f"#/pairs?mode=Lesson&shapes={typed}")
    assert (sorted(shown(visit)), visit.text("alert")) == (
        ["circle", "semicircle", "trapezium"],
        "",
    )


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("circle,blob", "the shape “blob”, which is not here"),
        ("circle,CIRCLE", "too few shapes"),
        ("", "too few shapes"),
        ("circle,heart,square&task=sides", "It does not fit: Circle and Heart."),
        ("square,rhombus&task=sides", "same number of sides: Square and Rhombus"),
        ("square,rectangle,rhombus&task=name", "a right answer for: Square."),
        ("circle,oval&pieces=3", "the most pieces on a board is 2, not 3"),
        ("circle,oval&boards=0", "boards=“0”, but boards must be from 1 to 20"),
        ("circle,oval&task=colour", "task=“colour”, but task must be one of"),
        ("circle,oval&seed=x", "seed=“x”"),
    ],
)
def test_a_bad_lesson_names_its_cause_and_changes_no_run(query, cause):
    visit = make(Visit("#/pairs?seed=default"), "arch>arch").go(
        f"#/pairs?mode=lesson&shapes={query}"
    )
    assert cause in visit.text("alert")
    assert visit.data("score") == "200"
    assert cause in Visit(f"#/pairs?mode=lesson&shapes={query}").text("alert")


def test_a_lesson_displaces_no_run_and_is_not_where_the_arcade_opens():
    visit = make(Visit("#/match?seed=7"), "c2-c3").go(FOUR)
    finish(visit)
    assert visit.again().data("score") == visit.back().data("score") == "360"
