import json
from pathlib import Path

import pytest

from tests.shell.harness import MemoryStorage, Visit

RUN = "run/pairs/classic"


def storage_from(name):
    return MemoryStorage(json.loads((Path(__file__).parent.parent / "saves" / name).read_bytes()))


def test_a_format_1_save_of_shape_matching_opens_whole():
    visit = Visit("", storage_from("format-1-pairs.json"))
    assert visit.data("seed", "score", "best", "mistakes") == ("1", "200", "1000", "1")
    assert visit.nodes("data-source", "chevron")[0].attributes["aria-pressed"] == "true"
    assert (visit.picture.theme, visit.text("alert")) == ("dark", "")


@pytest.mark.parametrize(
    "text",
    ["", "{", "[]", "[" * 100_000, '{"format":0}', '{"format":"1"}', '{"format":1,"state":{}}'],
    ids=lambda text: text[:20],
)
def test_a_damaged_save_is_set_aside_and_the_best_still_loads(text):
    storage = Visit().type("19").storage
    storage[RUN] = text
    visit = Visit("", storage)
    assert f"“{RUN}” is damaged" in visit.text("alert")
    assert storage[f"damaged/1/{RUN}"] == text
    assert visit.data("score", "best") == ("0", "200")
    assert visit.again().text("alert") == ""


def test_a_second_damaged_save_does_not_replace_the_first():
    storage = MemoryStorage()
    for text in ("first", "second"):
        storage[RUN] = text
        Visit("", storage)
    assert (storage[f"damaged/1/{RUN}"], storage[f"damaged/2/{RUN}"]) == ("first", "second")


def test_a_damaged_save_that_cannot_be_set_aside_stays_where_it_is():
    storage = MemoryStorage({RUN: "{"})
    storage.is_full = True
    visit = Visit("", storage)
    storage.is_full = False
    visit.type("19")
    assert storage[RUN] == "{"


def test_a_newer_releases_save_is_never_overwritten():
    storage = MemoryStorage({RUN: '{"format":999}'})
    visit = Visit("", storage).type("19")
    assert "newer release" in visit.text("alert")
    assert storage[RUN] == '{"format":999}'
    assert visit.go("#/pairs").data("score") == "200"


def test_with_full_storage_the_game_plays_and_says_so_once():
    visit = Visit()
    visit.storage.is_full = True
    assert "cannot be saved, because the shelf is full" in visit.type("19").text("alert")
    assert visit.click("dismiss").type("18").text("alert") == ""
    assert visit.go("#/pairs").data("score", "best") == ("400", "400")


def test_an_unknown_theme_or_game_falls_back_quietly():
    storage = MemoryStorage(
        settings='{"format":1,"theme":"neon","motion":["x"]}',
        places='{"format":1,"last":"chess","games":{"pairs":{"mode":["x"]}}}',
    )
    visit = Visit("", storage)
    assert (visit.picture.theme, visit.picture.address) == ("system", "#/pairs?seed=default")
    assert visit.text("alert") == ""


def test_a_format_1_save_of_matchmania_opens_whole():
    visit = Visit("", storage_from("format-1-match.json"))
    assert visit.data("seed", "score", "best", "status") == ("6", "1460", "1560", "paused")
    specials = {
        node.attributes["data-cell"]: node.attributes["data-kind"]
        for node in visit.nodes("data-kind")
    }
    assert {cell: kind for cell, kind in specials.items() if kind != "gem"} == {
        "3,3": "cross",
        "4,3": "hypercube",
    }
    assert visit.go("#/match?mode=classic").data("seed", "score", "best") == ("2", "360", "2040")
    assert visit.click("resume").data("seed", "score") == ("1", "2040")
    assert visit.text("alert") == ""


@pytest.mark.parametrize(
    ("query", "score", "status", "blocks"),
    [
        ("mode=standard", "330", "lost", 33),
        ("mode=challenge&stage=4", "8210", "won", 6),
        ("mode=fusion&size=8&layout=regions", "4310", "playing", 20),
        ("mode=zen&size=10&layout=anchored", "800", "playing", 41),
    ],
)
def test_a_format_1_save_of_shape_grid_opens_whole(query, score, status, blocks):
    visit = Visit(f"#/grid?{query}", storage_from("format-1-grid.json"))
    assert visit.data("seed", "score", "best", "status") == ("1", score, score, status)
    assert sum("data-kind" in node.attributes for node in visit.nodes("data-cell")) == blocks
    assert visit.click("modes").nodes("aria-label", "Stage 4, won")
    assert visit.text("alert") == ""
