"""Storage that is damaged, full or blocked."""

import json

import pytest

from shape_arcade.kit.inputs import Key
from shape_arcade.shell.storage.rows import checksum
from tests.shell.harness import Visit
from tests.shell.storage import Storage, size
from tests.shell.test_daily import figures, lose
from tests.shell.test_your_games import move, seeds


def head(storage):
    (row,) = (row for row in storage.named("run/") if "/log-" not in row.key)
    return row


def page(storage):
    return storage.named("run/")[0]


def edit(storage, row, **fields):
    storage.rows[row.key] = row._replace(text=json.dumps({**json.loads(row.text), **fields}))


@pytest.mark.parametrize(
    "text",
    ["", "{", "[]", "[" * 100_000, '{"format":0}', '{"format":"2"}', '{"format":2,"state":{}}'],
    ids=lambda text: text[:20],
)
def test_a_damaged_save_is_set_aside_and_the_best_still_loads(text):
    storage = Visit().type("19").storage
    row = head(storage)
    storage.rows[row.key] = row._replace(text=text)
    visit = Visit("", storage)
    assert f"“{row.name}” is damaged" in visit.text("alert")
    assert [each.text for each in storage.named("damaged/")] == [text]
    assert visit.data("score", "best") == ("0", "200")
    assert visit.again().text("alert") == ""


def test_a_damaged_save_that_cannot_be_set_aside_stays_where_it_is():
    storage = Storage().put("best/pairs/classic", "{")
    storage.failure = "full"
    Visit("", storage).type("19")
    assert [row.text for row in storage.rows.values()] == ["{"]


def test_a_newer_releases_save_is_never_overwritten():
    storage = Storage().put("best/pairs/classic", '{"format":999}')
    visit = Visit("", storage).type("19")
    assert "newer release" in visit.text("alert")
    assert storage.named("best/pairs/classic")[0].text == '{"format":999}'
    assert visit.again().data("score", "best") == ("200", "200")


def test_an_unknown_theme_or_game_falls_back_quietly():
    storage = Storage().put("settings", {"theme": {"toString": 1}, "motion": ["x"]})
    storage.put("places", {"last": "chess", "games": {"pairs": {"mode": ["x"]}}})
    visit = Visit("", storage)
    assert (visit.picture.look.theme, visit.picture.address) == ("system", "#/pairs?seed=default")
    assert visit.text("alert") == ""


SEEN_AT_ONCE = {
    "a changed move": lambda it: edit(it, head(it), moves="a1-a2 a1-a2"),
    "a missing page": lambda it: it.rows.pop(page(it).key),
    "a page that is no JSON": lambda it: it.rows.update(
        {page(it).key: page(it)._replace(text="{")}
    ),
    "no pages": lambda it: edit(it, head(it), pages=None),
    "a cursor past the end": lambda it: edit(it, head(it), cursor=53),
    "a cursor at the start": lambda it: edit(it, head(it), cursor=0),
}
SEEN_AT_AN_UNDO = {
    "illegal moves": lambda it: edit(it, head(it), moves="x y", check=checksum("x y")),
    "a wrong checkpoint": lambda it: edit(it, page(it), states=[{}]),
    "a cursor that is behind": lambda it: edit(it, head(it), cursor=51),
}


@pytest.mark.parametrize("damage", [*SEEN_AT_ONCE, *SEEN_AT_AN_UNDO])
def test_a_damaged_log_costs_its_history_and_nothing_more(damage):
    played = move(Visit("#/match?seed=21", still=True), 52)
    {**SEEN_AT_ONCE, **SEEN_AT_AN_UNDO}[damage](played.storage)
    visit = played.again()
    assert bool(visit.text("alert")) == (damage in SEEN_AT_ONCE)
    assert "earlier moves are damaged" in visit.send(Key("undo")).text("alert")
    assert visit.data("score", "best") == played.data("score", "best")
    visit = move(visit).reload()
    assert (visit.text("alert"), seeds(visit), visit.is_assisted) == ("", ["21"], False)
    assert visit.send(Key("undo"), Key("undo")).data("score") == played.data("score")


def test_with_full_storage_the_game_plays_and_offers_export_and_the_list():
    visit = Visit()
    visit.storage.failure = "full"
    assert "storage is full" in visit.type("19").text("alert")
    assert (visit.offers("export"), len(visit.nodes("data-action", "runs"))) == (True, 2)
    assert visit.click("dismiss").type("18").text("alert") == ""
    assert visit.go("#/match").go("#/pairs").data("score", "best") == ("400", "400")


def test_the_player_is_told_each_time_that_storage_fails_and_not_after_it_is_made_up():
    visit = Visit("#/match?seed=1")
    for _ in range(2):
        visit.storage.failure = "full"
        assert "storage is full" in move(visit).text("alert")
        visit.storage.failure = None
        assert visit.retry().text("alert") == ""
        assert visit.again().data("score") == visit.data("score")


def test_a_failed_write_never_costs_what_was_saved():
    visit = move(Visit("#/match?seed=21"), 12)
    visit.storage.room = size(visit.storage.rows) + 200
    assert "storage is full" in move(visit.click("new")).text("alert")
    assert visit.reload().open_game(0).data("seed", "score") == ("21", "3000")


def test_a_dailys_last_move_is_made_up_with_its_result_streak_and_best():
    visit = Visit("#/pairs?daily=2027-03-09")
    visit.storage.failure = "full"
    lose(visit, pairs=1).storage.failure = None
    visit = visit.reload()
    assert (visit.data("status", "best"), figures(visit)) == (
        ("lost", "200"),
        ("200", "1 day", "1"),
    )


def test_deleting_a_run_makes_room_for_what_is_waiting():
    visit = move(move(Visit("#/match?seed=21"), 60).go("#/match?seed=7"))
    visit.storage.room = size(visit.storage.rows)
    assert "storage is full" in move(visit.go("#/match?seed=8")).text("alert")
    assert "Delete runs to make room" in visit.click("runs").text("dialog")
    assert "make room" not in visit.delete_game(2).text("dialog")
    assert seeds(visit.again()) == ["8", "7"]


def test_with_storage_blocked_everything_lasts_as_long_as_the_page():
    storage = Storage()
    storage.failure = "blocked"
    visit = move(move(Visit("#/match?seed=1", storage)).go("#/match?seed=2"))
    assert "blocks storage" in visit.text("alert")
    assert seeds(visit.delete_game(0)) == seeds(Visit().importing(visit.exported())) == ["1"]
