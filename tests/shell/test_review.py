from shape_arcade.kit.tree import plain_text
from tests.rules.links import CHALLENGE, CLASSIC, DAILY, GRID, JOURNEY, PAIRS
from tests.shell.harness import Visit
from tests.shell.moves import make


def reviewed(link):
    return Visit(link.watch).wait().click("review").wait()


def notes(visit):
    return [" ".join(plain_text(each).split()) for each in visit.nodes("data-note")]


def marked(visit, name):
    return sorted(mark.target for mark in visit.picture.marks if mark.name == f"data-{name}")


def test_matchmania_shows_its_best_swap_and_the_three_costliest_beside_the_better_ones():
    visit = reviewed(CLASSIC)
    assert (visit.data("accuracy"), notes(visit)) == (
        "46",
        ["Best 10", "Costly 3", "Costly 4", "Costly 5"],
    )
    assert marked(visit, "played") == []
    visit.type(["arrowright"])
    assert visit.text("status") == (
        "The swap that was played is row 4, column 5 with row 4, column 6. "
        "The better one is row 2, column 2 with row 3, column 2. Move 3 was costly. "
        "The better swap starts a cascade: 1,080 points in sight, against 120."
    )
    assert (marked(visit, "played"), marked(visit, "better")) == (
        ['[data-cell="3,4"]'],
        ['[data-cell="1,1"]'],
    )
    better = make(Visit(CLASSIC.deal), "c2-c3 c1-c2 b2-b3")
    assert (visit.data("replay"), int(better.data("score")) >= 720 + 1080) == ("2", True)


def test_a_position_can_be_retried_as_an_assisted_run():
    visit = reviewed(CLASSIC).click("note", "1")
    score = visit.data("score")
    visit.click("play-from-here").wait()
    assert (visit.data("score"), visit.is_assisted, visit.picture.marks) == (score, True, set())


def test_shape_grid_names_the_move_that_lost_the_run():
    visit = reviewed(GRID).type(["end"])
    assert notes(visit)[-1] == "Fatal 50"
    assert visit.text("status").endswith(
        "Move 50 lost the run. After it no order fitted the dock, "
        "so the run could no longer be saved."
    )
    assert marked(visit, "played") == [
        *(f'[data-cell="{row},6"]' for row in range(5)),
        '[data-zone="dock-2"]',
    ]


def test_a_best_move_that_had_a_better_one_is_shown_alone_and_not_called_perfect():
    visit = Visit("#/grid?seed=7&watch=10005ze2b252g0b2w6j1t4g").wait().click("review").wait()
    assert visit.text("status").endswith(
        "Move 5 was the best. Of all the moves, it came closest to the hint’s."
    )
    assert (marked(visit, "played"), marked(visit, "better")[-1]) == ([], '[data-zone="dock-1"]')


def test_journey_is_judged_by_its_goals():
    assert "more for the stage’s goals" in reviewed(JOURNEY).click("note", "1").text("status")


def test_shape_matching_shows_each_mistake_with_its_overlay():
    visit = reviewed(CHALLENGE)
    assert (notes(visit), visit.data("replay")) == (["Move 11"], "10")
    assert len(visit.nodes("class", "form comparison")) == 1
    assert marked(visit, "better") == ["[data-target=stairs-4-1]"]
    assert reviewed(PAIRS).text("status") == "No mistakes."


def test_a_review_shows_its_progress_and_can_be_cancelled():
    visit = Visit(GRID.watch).wait().click("review").think().think()
    assert 0 < int(visit.nodes("max", "100")[0].attributes["value"]) < 100
    visit.type(["escape"])
    assert (visit.frame.is_busy, visit.offers("next"), visit.nodes("data-accuracy")) == (
        False,
        True,
        [],
    )
    while visit.tasks:
        visit.think()
    assert visit.nodes("data-accuracy") == []


def test_a_result_leads_to_its_review_and_back():
    visit = make(Visit(DAILY.deal, still=True), DAILY.moves)
    assert len(notes(visit.click("review").wait())) == 4
    assert visit.type(["escape"]).offers("play-pause")
    assert (visit.type(["escape"]).data("status", "stars"), visit.nodes("data-replay")) == (
        ("won", "0"),
        [],
    )
