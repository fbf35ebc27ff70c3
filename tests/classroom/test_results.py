import csv
import io
import json

import pytest

from shape_arcade.kit.tree import markup, plain_text
from tests.classroom.lessons import CLASS, file_from, lesson, shown, sit, table
from tests.shell.harness import Visit
from tests.shell.moves import make

WRONG = "oval>circle oval>oval circle>circle square>square"
RIGHT = "oval>oval circle>circle square>square"


def tablet(*sittings):
    visit = Visit(CLASS).click("record")
    for pupil, moves in sittings:
        visit.now += 1
        sit(visit, pupil, moves)
    return visit.go(CLASS)


@pytest.fixture
def visit():
    return tablet(("cat", RIGHT), ("owl", WRONG), ("owl", WRONG))


def test_the_table_puts_who_needs_help_first_and_counts_no_piece_that_left_no_choice(visit):
    assert table(visit) == [
        ["Child", "All shapes", "Circle", "Oval", "Mixes up"],
        ["Owl", "50%", "2/2", "0/2", "Circle and Oval Make a lesson"],
        ["Cat", "100%", "1/1", "1/1", ""],
    ]
    assert plain_text(*visit.nodes("class", "mix-ups")).split() == [
        "Circle",
        "and",
        "Oval",
        "2",
        "times",
    ]


def test_it_shows_change_over_time_and_each_task_apart():
    visit = tablet(
        *[("owl", WRONG)] * 12, *[("owl", RIGHT)] * 8, *[("cat", RIGHT)] * 2, *[("cat", WRONG)] * 2
    )
    assert [row[:1] + row[2:4] for row in table(visit)[1:]] == [
        ["Cat", "4/4", "2/4 ↓"],
        ["Owl", "10/10", "8/10 ↑"],
    ]
    sit(visit, "bee", "star>star", "star,heart", "name").go(CLASS).click("task", "name")
    assert table(visit)[1:] == [["Bee", "100%", "1/1", ""]]


def test_one_tap_makes_a_lesson_of_the_weak_shapes_and_what_they_were_taken_for(visit):
    (link,) = visit.nodes("class", "button plain")[:1]
    assert sorted(shown(visit.go(link.attributes["href"]).click("start").click("pick", "owl"))) == [
        "circle",
        "oval",
    ]


def test_a_reload_in_a_lesson_counts_once_and_two_tabs_both_count():
    first = sit(tablet(), "owl", "oval>circle")
    second = first.again(lesson()).click("pick", "owl")
    make(second, "oval>oval")
    make(first, "oval>oval circle>circle")
    make(first.reload(), "square>square")
    assert table(first.again(CLASS))[1][:4] == ["Owl", "66%", "1/1", "1/2"]


def test_merging_twice_counts_once_and_a_longer_copy_of_a_lesson_wins(visit):
    other = sit(tablet(("bee", RIGHT)), "owl", "oval>oval")
    half = file_from(other.again(CLASS), "export-class").encode()
    whole = file_from(make(other, "circle>circle").go(CLASS), "export-class").encode()
    assert visit.importing(half).text("status") == "2 lessons were added."
    visit.importing(whole)
    for again in (half, whole, whole.decode().replace("\n", "\r\n").encode("utf-16")):
        assert visit.importing(again).text("status") == "That file holds nothing new."
    assert [row[:4] for row in table(visit.reload())[1:2]] == [["Owl", "66%", "3/3", "1/3"]]


def test_names_go_into_a_file_only_when_asked_and_never_into_a_link_or_a_backup(visit):
    visit.click("name-owl", "Zed")
    assert table(visit.reload())[1][0] == "Zed"
    links = [node.attributes["href"] for node in visit.nodes("href")]
    files = file_from(visit, "export-class"), file_from(visit, "export-csv")
    backup = visit.again("#/pairs").exported().decode()
    assert not any("Zed" in text for text in (*links, *files, backup, visit.picture.address))
    named = file_from(visit.click("names-in-files"), "export-class").encode()
    assert table(tablet().importing(named))[1][0] == "Zed"
    other = tablet().click("name-owl", "Wye").importing(named)
    assert (table(other)[1][0], other.text("alert").endswith("same children: Owl.")) == (
        "Wye",
        True,
    )


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        (" @x", "'@x"),
        ("-2", "'-2"),
        ("007", "'007"),
        ('É, "b"\t<i>', 'É, "b" <i>'),
    ],
)
def test_a_name_stays_text(visit, name, cell):
    text = file_from(visit.click("name-owl", name).click("names-in-files"), "export-csv")
    assert "<i>" not in markup(visit.picture.tree).replace("<i></i>", "")
    assert text.startswith(
        "\ufeffPicture,Child,Shape,Right the first time,Tries,Change,Mixes up\r\n"
    )
    assert list(csv.reader(io.StringIO(text)))[1:3] == [
        ["Owl", cell, "Circle", "2", "2", "", "Oval"],
        ["Owl", cell, "Oval", "0", "2", "", "Circle"],
    ]


def test_erasing_a_child_leaves_nothing_of_them_and_an_open_lesson_does_not_bring_it_back(visit):
    playing = visit.again(lesson()).click("pick", "owl")
    visit.click("name-owl", "Zed").click("pupil", "owl").click("erase-for-good")
    assert len(table(visit)) == 3
    visit.click("erase-pupil").click("erase-for-good")
    assert [row[0] for row in table(visit)] == ["Child", "Cat"]
    assert not any("owl" in row.key + row.text for row in visit.storage.rows.values())
    make(playing.refresh(), "oval>oval")
    assert table(visit.refresh())[1:] == [
        ["Cat", "100%", "1/1", "1/1", ""],
        ["Owl", "100%", "–", "1/1", ""],
    ]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-30], "cut short"),
        (lambda text: "", "It is empty"),
        (lambda text: text.replace('"owl"', '"yeti"'), "a picture has an unknown value"),
        (lambda text: text.replace("oval>circle", "oval>blob"), "tries is not a list of pairs"),
        (lambda text: text.replace("2027-03-09", "soon"), "day is not a date"),
        (lambda text: text.replace('"format":2', '"format":3'), "newer release"),
        (lambda text: json.dumps({**json.loads(text), "kind": None}), "not the file of a class"),
        (lambda text: text + " " * 20_000_000, "over 20 MB"),
    ],
)
def test_a_damaged_file_changes_nothing(visit, spoil, cause):
    other = tablet(("bee", RIGHT))
    rows = dict(other.storage.rows)
    assert cause in other.importing(spoil(file_from(visit, "export-class")).encode()).text("alert")
    assert other.storage.rows == rows


def test_a_class_that_does_not_fit_changes_nothing_and_a_class_is_no_backup(visit):
    file, other = file_from(visit, "export-class").encode(), tablet()
    other.storage.failure = "full"
    assert "storage is full" in other.importing(file).text("alert")
    assert table(other) == []
    assert "not a Shape Arcade backup" in Visit().importing(file).text("alert")


def test_a_damaged_tally_is_made_again_from_the_lessons(visit):
    before = table(visit)
    visit.storage.put("class/tally/owl", "{")
    assert table(visit.reload()) == table(visit.reload()) == before
