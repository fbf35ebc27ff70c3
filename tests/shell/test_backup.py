import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shape_arcade.kit.cues import Download
from shape_arcade.kit.inputs import Activate, Key
from shape_arcade.shell.model import FileChosen
from tests.shell.harness import MemoryStorage, Visit

SAVES = Path(__file__).parent.parent / "saves"
BACKUP = (SAVES / "format-1-backup.json").read_bytes()
TEXT = BACKUP.decode()


def exported(visit):
    return [cue for cue in visit.click("export").cues if isinstance(cue, Download)][
        -1
    ].text.encode()


def importing(visit, content):
    return visit.send(FileChosen("<b>mine</b>.txt", content))


def edited(change):
    backup = json.loads(BACKUP)
    change(backup)
    return json.dumps(backup).encode()


def test_a_format_1_backup_opens_whole():
    visit = importing(Visit(), BACKUP)
    assert visit.text("status").startswith("Imported ")
    assert (visit.data("seed", "score", "best"), visit.picture.theme) == (
        ("1", "200", "1000"),
        "dark",
    )
    assert visit.go("#/match?mode=specials").data("score", "status") == ("1460", "paused")
    assert visit.go("#/match?mode=classic").click("resume").data("score") == "2040"
    assert visit.go("#/grid?mode=challenge&stage=4").data("score", "status") == ("8210", "won")
    assert visit.click("modes").nodes("aria-label", "Stage 4, won")


def without_optional_fields(value):
    """Those that the first backup on file does not have."""
    optional = {
        "started_on",
        "warned",
        "chances",
        "sound",
        "effects",
        "music",
        "vibration",
        "shortcuts",
    }
    if not isinstance(value, dict):
        return value
    return {key: without_optional_fields(value[key]) for key in value.keys() - optional}


def test_export_and_import_carry_everything():
    again = json.loads(exported(importing(Visit(), BACKUP)))
    assert without_optional_fields(again) == json.loads(BACKUP)


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace('"format": 1', '"format": 1.0').encode(),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        json.dumps(json.loads(TEXT), indent="\t", sort_keys=True).encode(),
    ],
    ids=["BOM", "CRLF", "1.0", "UTF-16", "UTF-16 with no BOM", "indented and reordered"],
)
def test_a_backup_saved_again_by_an_editor_gives_the_same_result(content):
    assert importing(Visit(), content).storage == importing(Visit(), BACKUP).storage


def test_an_import_merges_says_what_it_added_and_changes_nothing_the_second_time():
    theirs = Visit("#/match?seed=1").send(Activate("6,3"), Activate("7,3"))
    ours = Visit("#/match?seed=2")
    ours.now = 5
    for _ in range(3):
        hinted = ours.type("h").wait().nodes("data-hint")
        ours.send(*(Activate(node.attributes["data-cell"]) for node in hinted)).wait()
    score = ours.data("score")
    assert int(score) > 360

    importing(ours, exported(theirs))
    assert ours.text("status") == "Imported 1 run, statistics."
    assert ours.data("seed", "score", "best") == ("1", "360", score)
    stored = dict(ours.storage)
    assert importing(ours, exported(theirs)).text("status") == "That backup holds nothing new."
    assert ours.storage == stored
    assert sum(json.loads(stored["history/match"])["runs"].values()) == 2
    assert ours.click("resume").data("seed", "score") == ("2", score)


def test_an_untouched_deal_in_a_backup_displaces_no_run():
    ours = Visit().type("19")
    assert importing(ours, exported(Visit("#/pairs?seed=5"))).data("score") == "200"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b"\xef\xbb\xbf \r\n", "it is empty"),
        (None, "could not read it"),
        (BACKUP[:2000], "it is cut short"),
        (BACKUP[:-3], "it is cut short"),
        (BACKUP.replace(b'"bronze"', b'"Bronze"'), "medals has an unknown value"),
        (BACKUP.replace(b'"layout-regions"', b'"regions"'), "unlocks has an unknown value"),
        (b"hello", "it is not JSON, at line 1"),
        (b"\x89PNG\r\n\x1a\n\xff", "not UTF-8 or UTF-16"),
        (b'{"scores": []}', "not a Shape Arcade backup"),
        (b"[1]", "not a Shape Arcade backup"),
        (b"9" * 5000, "impossibly long number"),
        (b"[" * 1_000_000, "nested too deeply"),
        (BACKUP + b" " * 5_000_000, "over 5 MB"),
        (edited(lambda backup: backup.update(format=2)), "from a newer release"),
        (
            edited(lambda backup: backup["records"]["settings"].update(format=2)),
            "from a newer release",
        ),
        (edited(lambda backup: backup["records"].update({"run/chess": {}})), "“run/chess”"),
        (
            edited(lambda backup: backup["records"]["best/grid/challenge/4"].update(score=-1)),
            "best/grid/challenge/4: score",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(content, cause):
    visit = Visit().type("19")
    stored = dict(visit.storage)
    assert cause in importing(visit, content).text("alert")
    assert (visit.storage, visit.data("score")) == (stored, "200")


@pytest.mark.parametrize("room", [600, 3000, 7000])
def test_storage_that_fills_up_halfway_is_left_as_it_was(room):
    visit = Visit().type("19")
    visit.storage.room, stored = room, dict(visit.storage)
    assert "the shelf is full" in importing(visit, BACKUP).text("alert")
    assert visit.storage == stored
    assert visit.type("18").again().data("score") == "400"


def test_an_import_never_writes_over_a_newer_releases_save():
    visit = Visit("", MemoryStorage({"run/match/specials": '{"format":2}'}))
    stored = dict(visit.storage)
    assert "must not be written over" in importing(visit, BACKUP).text("alert")
    assert visit.storage == stored


def test_what_could_not_be_saved_still_exports():
    storage = MemoryStorage()
    storage.is_full = True
    backup = exported(Visit("", storage).type("19"))
    assert importing(Visit(), backup).data("score", "best") == ("200", "200")


def test_a_damaged_save_does_not_spoil_the_backup():
    visit = Visit().type("19")
    visit.storage["run/match/classic"] = "{"
    assert importing(Visit(), exported(visit)).data("score") == "200"


def test_erasing_asks_first():
    visit = importing(Visit(), BACKUP)
    stored = dict(visit.storage)
    assert "gone for good" in visit.click("settings").click("erase").text("dialog")
    assert visit.storage == stored
    visit.click("erase-all")
    assert (visit.data("seed", "score", "best"), visit.picture.theme) == (
        ("default", "0", "0"),
        "system",
    )
    assert set(visit.storage) == {"places", "run/pairs/classic"}


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from paths_in(value[key], (*path, key))


RECORDS = json.loads(BACKUP)["records"]
PATHS = list(paths_in(RECORDS))
BORROWED = [value for record in RECORDS.values() for value in record.get("state", record).values()]
ADDRESSES = {
    "pairs": "#/pairs",
    **{f"match/{mode}": f"#/match?mode={mode}" for mode in ("classic", "specials")},
    "grid/challenge": "#/grid?mode=challenge&stage=4",
    "grid/fusion": "#/grid?mode=fusion&size=8&layout=regions",
    "grid/zen": "#/grid?mode=zen&size=10&layout=anchored",
    "match": "#/match",
    "grid": "#/grid?mode=standard",
    "": "",
}
junk = st.one_of(
    st.sampled_from(
        [None, True, -1, 0, 10**15, 2**64, 1.5, "", "\ud800", "won", "stuck", "prism", [], {}, [[]]]
    ),
    st.sampled_from(BORROWED),
    st.integers(0, 12),
)


@settings(max_examples=250)
@given(st.sampled_from(PATHS), junk)
def test_no_mutation_of_a_real_save_can_crash_a_game_later(path, value):
    records = json.loads(BACKUP)["records"]
    holder = records
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    storage = MemoryStorage({key: json.dumps(record) for key, record in records.items()})
    visit = Visit(
        next(address for name, address in ADDRESSES.items() if name in path[0]), storage, still=True
    )
    visit.click("dismiss").click("pause").type("h16s1").send(
        Key("2"), Key("enter"), Key("undo"), Key("redo")
    )
    visit.click("end").click("resume").click("modes").click("statistics").click("close").click(
        "new"
    )
    assert visit.text("alert") == ""
    assert importing(Visit(), exported(visit)).text("alert") == ""
