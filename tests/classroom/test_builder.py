import re

import numpy as np
import zxingcpp

from shape_arcade.kit.cues import Copy
from shape_arcade.kit.tree import plain_text
from tests.classroom.lessons import shown
from tests.shell.harness import SITE, Visit

BUILDER = "#/pairs?mode=builder"


def copied(visit, action):
    return [cue for cue in visit.click(action).cues if isinstance(cue, Copy)][-1].text


def test_choices_make_the_link_and_are_there_at_the_next_visit():
    visit = Visit(BUILDER).click("shape", "star").click("shape", "circle").click("task", "sides")
    visit.click("boards", "5").click("pieces", "4").click("turned").click("varied")
    query = "shapes=triangle,square,star&boards=5&pieces=3&task=sides&turned=1&varied=1"
    assert copied(visit, "copy-link").startswith(f"{SITE}#/pairs?mode=lesson&{query}")
    assert visit.again(BUILDER).picture.address == f"{BUILDER}&{query}"
    assert sorted(shown(visit.click("start"))) == ["square", "star", "triangle"]


def test_a_flawed_plan_is_explained_and_cannot_be_handed_round():
    visit = Visit(BUILDER).click("task", "sides")
    assert "It does not fit: Circle." in visit.text("alert")
    assert not any(map(visit.offers, ("start", "qr", "copy-link", "worksheet")))
    assert visit.click("shape", "circle").offers("start")


def test_the_qr_code_reads_as_the_link():
    visit = Visit(BUILDER).click("ready", "5").click("qr")
    (code,) = visit.nodes("class", "qr")
    size = int(code.attributes["viewBox"].split()[-1])
    modules = np.full((size, size), 255, np.uint8)
    for x, y in re.findall(r"M(\d+) (\d+)", code.children[0].attributes["d"]):
        modules[int(y) + 4, int(x) + 4] = 0
    (read,) = zxingcpp.read_barcodes(modules.repeat(4, 0).repeat(4, 1))
    assert read.text == copied(visit, "copy-link")


def test_the_embed_code_frames_the_lesson():
    code = copied(Visit(BUILDER).click("embed"), "copy-embed")
    assert re.fullmatch(r'<iframe src="https://\S+&amp;embed=1" title="Lesson" .*></iframe>', code)


def test_the_answer_sheet_joins_each_shape_to_its_own_answer():
    visit = Visit(f"{BUILDER}&shapes=triangle,square,pentagon&task=sides&boards=5").click(
        "worksheet"
    )
    assert ["data-answers" in each.attributes for each in visit.nodes("class", "handout")] == [
        False
    ] * 2 + [True] * 2
    for _number, *cells, key in (each.children for each in visit.nodes("class", "exercise")[5:]):
        corners = [cell.children[0].children[0].attributes["d"].count("Q") for cell in cells[::2]]
        ends = re.findall(r"L1 (\d)", key.children[0].attributes["d"])
        assert [int(plain_text(cells[1::2][int(row)])) for row in ends] == corners


def test_the_way_out_leads_to_the_game_that_was_left():
    visit = Visit("#/grid?seed=7").type(["n", "enter"]).go("#/pairs?mode=builder")
    (way_out,) = (each for each in visit.nodes("href") if "Back to" in plain_text(each))
    assert visit.go(way_out.attributes["href"]).data("game", "seed") == ("grid", "7")
