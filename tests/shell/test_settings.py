"""Sound, themes and shortcuts."""

import pytest

from shape_arcade.kit.sounds import Mix
from shape_arcade.shell.keys import Keystroke
from tests.shell.harness import Visit
from tests.shell.storage import Storage


def volumes(visit):
    return visit.picture.mix[:2]


def themes_offered(visit):
    tiles = visit.click("settings").nodes("data-action", "theme")
    return [tile.attributes["value"] for tile in tiles if "disabled" not in tile.attributes]


def test_music_starts_off_except_in_zen_and_then_follows_its_own_volume():
    visit = Visit("#/grid")
    assert volumes(visit) == (0.7, 0)
    assert (volumes(visit.go("#/grid?mode=zen")), visit.picture.mix.is_calm) == ((0.7, 0.5), True)
    assert volumes(visit.click("music", "0").click("effects", "20").again()) == (0.2, 0)
    assert volumes(visit.click("music", "80").go("#/grid?mode=standard")) == (0.2, 0.8)
    assert volumes(visit.go("#/match")) == (0.2, 0)


def test_one_tap_mutes_and_the_next_brings_the_volumes_back():
    visit = Visit("#/grid?mode=zen").click("mute")
    assert volumes(visit.again()) == (0, 0)
    assert volumes(visit.type("m")) == (0.7, 0.5)


@pytest.mark.parametrize(("address", "key"), [("#/grid?mode=zen", "b"), ("#/match", "escape")])
def test_the_boss_key_and_a_pause_silence_everything(address, key):
    visit = Visit(address)
    heard = visit.picture.mix
    assert visit.type([key]).picture.mix == Mix() != heard
    assert visit.type([key]).picture.mix == heard


def test_the_music_follows_the_pace_of_play():
    def pace(gap):
        visit = Visit("#/grid?mode=zen&seed=1")
        for key in "123":
            visit.now += gap
            visit.type([key, "enter"])
        return visit.picture.mix.pace

    assert pace(500) > 0.7 > pace(5000) > pace(20_000) == 0


def test_five_themes_are_free_and_the_others_are_won():
    free = ["system", "light", "dark", "pastel", "contrast"]
    assert themes_offered(Visit()) == free
    profile = {name: [] for name in ("medals", "stages_won", "tips_seen", "entries")}
    profile |= {"unlocks": ["theme-sunset", "layout-regions"]}
    visit = Visit("", Storage().put("profile/grid", profile))
    assert themes_offered(visit) == [*free, "sunset"]
    assert visit.click("theme", "sunset").again().picture.look.theme == "sunset"


def test_unknown_stored_settings_fall_back_one_by_one():
    stored = {"theme": "neon", "effects": 1e9, "music": "loud", "motion": "reduced"}
    visit = Visit("#/grid", Storage().put("settings", stored))
    assert (visit.picture.look.theme, visit.picture.look.motion, volumes(visit)) == (
        "system",
        "reduced",
        (0.7, 0),
    )
    assert visit.text("alert") == ""


@pytest.mark.parametrize(
    ("stroke", "is_kept"),
    [
        *((Keystroke(key), False) for key in "bhrumn?i"),
        (Keystroke("&", "Digit1"), False),
        *((Keystroke(key), True) for key in ("ArrowUp", "Enter", " ", "Escape", "PageDown")),
        (Keystroke("z", command=True), True),
    ],
)
def test_with_shortcuts_off_only_keys_that_type_nothing_are_the_games(stroke, is_kept):
    visit = Visit("#/grid")
    assert visit.arcade.key_for(stroke)[1]
    assert visit.click("shortcuts", "off").arcade.key_for(stroke)[1] == is_kept


def test_a_message_said_twice_is_a_new_node_each_time():
    visit = Visit("#/match")
    first, second = (visit.type("i").nodes("role", "status")[0].children[-1] for _ in range(2))
    assert first.text == second.text
    assert first.key != second.key
