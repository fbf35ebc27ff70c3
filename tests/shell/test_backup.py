import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shape_arcade.kit.cues import Download
from shape_arcade.kit.inputs import Activate, Key
from shape_arcade.shell.messages import FileChosen
from shape_arcade.shell.storage import backup
from tests.shell.harness import Visit
from tests.shell.storage import SAVES, Storage
from tests.shell.test_your_games import move, seeds

BACKUP = (SAVES / "format-1-backup.json").read_bytes()
TEXT = BACKUP.decode()


def edited(change, content=BACKUP):
    parsed = json.loads(content)
    change(parsed)
    return json.dumps(parsed).encode()


def everything():
    """With runs of both formats, one of them long."""
    visit = move(Visit("#/match?seed=21", still=True), 55).send(Key("undo"))
    return visit.importing((SAVES / "format-1-backup-everything.json").read_bytes())


CURRENT = everything().exported()


def test_export_and_import_carry_everything():
    visit, original = Visit().importing(CURRENT), json.loads(CURRENT)
    again = json.loads(visit.exported())
    for file in (again, original):
        del file["records"]["slot/pairs/classic"]  # which has gained this visit's own deal
    assert again == original


@pytest.mark.parametrize("original", [BACKUP, CURRENT], ids=["format 1", "format 2"])
@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text, parse_int=float)).encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
    ],
    ids=["BOM", "CRLF", "1.0", "UTF-16", "UTF-16 with no BOM", "indented and reordered"],
)
def test_a_backup_saved_again_by_an_editor_gives_the_same_result(original, resave):
    visit, clean = (Visit().importing(each) for each in (resave(original.decode()), original))
    assert (visit.text("status"), visit.games()) == (clean.text("status"), clean.games())
    assert clean.importing(resave(original.decode())).text("status").endswith("nothing new.")


def test_an_import_merges_says_what_it_added_and_changes_nothing_the_second_time():
    theirs = Visit("#/match?seed=1").send(Activate("6,3"), Activate("7,3")).exported()
    ours = move(Visit("#/match?seed=21"), 12).importing(theirs)
    assert ours.text("status") == "Imported. 1 run was added. The statistics were added up."
    assert ours.data("seed", "score", "best") == ("1", "360", "3000")
    stored = dict(ours.storage.rows)
    assert ours.importing(theirs).text("status") == "That backup holds nothing new."
    assert ours.storage.rows == stored
    assert sum(ours.storage.record("statistics/match")["runs"].values()) == 2
    assert ours.click("resume").data("seed", "score") == ("21", "3000")


def test_an_earlier_export_of_a_run_costs_nothing_and_a_later_one_replaces_it():
    home = move(Visit("#/match?seed=21"))
    early = home.exported()
    move(move(home, 11).go("#/match?seed=7"))
    assert home.importing(early).text("status") == "That backup holds nothing new."
    assert (seeds(home), home.go("#/match?seed=21").data("score")) == (["7", "21"], "3000")

    away = Visit("#/match").importing(early).importing(home.exported())
    assert "1 run was added. 1 run was brought up to date." in away.text("status")
    assert away.games() == home.games()


def test_a_run_played_on_in_two_ways_is_kept_in_both():
    home = move(Visit("#/match?seed=21"))
    away = Visit("#/match").importing(home.exported()).type(["p", "enter"])
    assert "1 run was added." in move(home).importing(away.exported()).text("status")
    assert seeds(home) == seeds(Visit().importing(home.exported())) == ["21", "21"]


def test_two_devices_with_two_runs_each_in_one_slot_make_four():
    first, second = (
        move(move(Visit(f"#/match?seed={seed}")).go(f"#/match?seed={seed + 1}")) for seed in (1, 3)
    )
    assert "2 runs were added." in first.importing(second.exported()).text("status")
    assert sorted(seeds(first)) == ["1", "2", "3", "4"]


def test_an_untouched_deal_in_a_backup_displaces_no_run():
    assert Visit().type("19").importing(Visit("#/pairs?seed=5").exported()).data("score") == "200"


@pytest.mark.parametrize(
    "damage", [{"moves": "a1-a2"}, {"pages": 7}, {"cursor": -1}, {"check": None}], ids=str
)
def test_a_damaged_log_in_a_backup_costs_only_that_history(damage):
    content = move(Visit("#/match?seed=21"), 12).exported()
    visit = Visit("#/match").importing(edited(lambda file: file["runs"][0].update(damage), content))
    assert "1 run in it has damaged moves" in visit.text("status")
    assert (visit.data("score"), visit.offers("undo")) == ("3000", False)


def test_a_large_backup_shows_progress_both_ways_and_comes_in_parts_that_each_import(monkeypatch):
    def progress(visit):
        seen = set()
        while visit.tasks:
            seen.add(visit.think().nodes("class", "report")[0].text[:9])
        return seen

    visit = Visit("#/match", still=True)
    for _ in range(120):
        move(visit.type("r"))
    monkeypatch.setattr(backup, "_LARGEST_PART", 80_000)
    assert "Exporting" in progress(visit.click("settings").click("export"))
    first, second = (cue.text.encode() for cue in visit.cues if isinstance(cue, Download))
    other = Visit().click("settings").send(FileChosen("1.json", first))
    assert {"Checking ", "Importing"} <= progress(other)
    assert other.importing(second).games() == visit.games()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "It is empty"),
        (b"\xef\xbb\xbf \r\n", "It is empty"),
        ("unreadable", "could not read it"),
        ("too large", "over 100 MB"),
        (BACKUP[:2000], "It is cut short"),
        (CURRENT[:-3], "It is cut short"),
        (BACKUP.replace(b'"bronze"', b'"Bronze"'), "medals has an unknown value"),
        (BACKUP.replace(b'"layout-regions"', b'"regions"'), "unlocks has an unknown value"),
        (b"hello", "line 1"),
        (b"\x89PNG\r\n\x1a\n\xff", "not UTF-8 or UTF-16"),
        (b'{"scores": []}', "not a Shape Arcade backup"),
        (b"[1]", "not a Shape Arcade backup"),
        (b"9" * 5000, "a number that is too long"),
        (b"[" * 1_000_000, "nested too deeply"),
        (rb'["\\","]\"]",' * 100_000, "nested too deeply"),
        (edited(lambda file: file.update(format=3)), "from a newer release"),
        (edited(lambda file: file["records"]["settings"].update(format=2)), "from a newer release"),
        (edited(lambda file: file["records"].update({"run/chess": {}})), "“run/chess”"),
        (edited(lambda file: file["runs"][1].update(state={}), CURRENT), "“run 2”"),
        (
            edited(lambda file: file["records"]["best/grid/challenge/4"].update(score=-1)),
            "“best/grid/challenge/4” in it cannot be read (score",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(content, cause):
    visit = Visit().type("19")
    stored = dict(visit.storage.rows)
    assert cause in visit.importing(content).text("alert")
    assert (visit.storage.rows, visit.data("score")) == (stored, "200")


@pytest.mark.parametrize("room", [1500, 9000, len(CURRENT)])
def test_storage_that_fills_up_halfway_is_left_as_it_was(room):
    visit = Visit().type("19")
    visit.storage.room, stored = room, dict(visit.storage.rows)
    assert "storage is full" in visit.importing(CURRENT).text("alert")
    assert (visit.storage.rows, visit.offers("export")) == (stored, True)
    assert visit.type("18").again().data("score") == "400"


def test_an_import_never_writes_over_a_newer_releases_save():
    storage = Storage().put("best/match/specials", '{"format":3}')
    assert Visit("", storage).importing(BACKUP).go("#/match?mode=specials").data("best") == "1560"
    assert storage.named("best/match/specials")[0].text == '{"format":3}'


def test_what_could_not_be_saved_still_exports():
    storage = Storage()
    storage.failure = "full"
    content = Visit("", storage).type("19").exported()
    assert Visit().importing(content).data("score", "best") == ("200", "200")


def test_a_damaged_save_does_not_spoil_the_backup():
    visit = Visit().type("19")
    visit.storage.put("run/match/classic/1/0123456789abcdef", "{").put("best/match/classic", "[]")
    assert Visit().importing(visit.exported()).data("score") == "200"


def test_erasing_asks_first():
    visit = Visit().importing(BACKUP)
    stored = dict(visit.storage.rows)
    assert "gone for good" in visit.click("settings").click("erase").text("dialog")
    assert visit.storage.rows == stored
    visit.click("erase-all")
    assert visit.data("seed", "score", "best") == ("default", "0", "0")
    assert visit.picture.look.theme == "system"
    assert {row.name for row in visit.storage.rows.values()} == {"places", "slot/pairs/classic"}


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from paths_in(value[key], (*path, key))


def mutations(records):
    borrowed = [value for each in records.values() for value in each.get("state", each).values()]
    odd = [
        None,
        True,
        -1,
        0,
        10**15,
        2**64,
        1.5,
        "",
        "\ud800",
        "won",
        "stuck",
        "prism",
        [],
        {},
        [[]],
    ]
    junk = st.sampled_from(odd) | st.sampled_from(borrowed) | st.integers(0, 12)

    def mutated(path, value):
        changed = holder = json.loads(json.dumps(records))
        for key in path[:-1]:
            holder = holder[key]
        holder[path[-1]] = value
        return path[0], {key: json.dumps(record) for key, record in changed.items()}

    return st.builds(mutated, st.sampled_from(list(paths_in(records))), junk)


ADDRESSES = {
    **{f"match/{mode}": f"#/match?mode={mode}" for mode in ("classic", "specials")},
    "grid/challenge": "#/grid?mode=challenge&stage=4",
    "grid/fusion": "#/grid?mode=fusion&size=8&layout=regions",
    "grid/zen": "#/grid?mode=zen&size=10&layout=anchored",
    "match": "#/match",
    "grid": "#/grid?mode=standard",
    "pairs": "#/pairs",
    "": "",
}
ROWS = move(Visit().importing(BACKUP).go("#/match?mode=classic"), 2).storage.rows


def plays_on_and_exports(key, storage):
    visit = Visit(
        next(each for name, each in ADDRESSES.items() if name in key), storage, still=True
    )
    visit.wait().click("pause").type("h16s1").wait().type(["2", "enter", "undo", "undo", "redo"])
    for action in ("end", "resume", "modes", "statistics", "runs", "calendar", "close", "new"):
        visit.click(action)
    assert Visit().importing(visit.exported()).text("alert") == ""


@settings(max_examples=120)
@given(mutations(json.loads(BACKUP)["records"]))
def test_no_mutation_of_a_format_1_save_can_stop_the_start_or_crash_a_game(mutation):
    key, texts = mutation
    stored = {f"shape-arcade:/:{name}": text for name, text in texts.items()}
    plays_on_and_exports(key, Storage(format_1=stored))


@settings(max_examples=180)
@given(mutations({key: json.loads(row.text) for key, row in ROWS.items()}))
def test_no_mutation_of_a_format_2_save_can_stop_the_start_or_crash_a_game(mutation):
    key, texts = mutation
    plays_on_and_exports(key, Storage(row._replace(text=texts[row.key]) for row in ROWS.values()))
