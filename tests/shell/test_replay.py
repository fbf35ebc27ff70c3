import json

import pytest

from shape_arcade.kit.cues import Animate, Download, Share
from shape_arcade.kit.inputs import Activate, Key, Tick
from shape_arcade.kit.tree import plain_text
from shape_arcade.rules.run_code import write_code
from shape_arcade.shell.messages import Interrupt
from tests.rules.links import CHALLENGE, CLASSIC, DAILY, GRID, LINKS, PAIRS, SPECIALS
from tests.rules.runs import code_for, deal_at, run_of
from tests.shell.harness import Visit
from tests.shell.moves import make, shared
from tests.shell.storage import Storage, first_release
from tests.shell.tally import TALLY


def cells(visit):
    return [
        [each.attributes.get(f"data-{name}") for name in ("kind", "shape", "color")]
        for each in visit.nodes("data-cell")
    ]


def first_moves(link, count):
    return " ".join(link.moves.split()[:count])


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link.deal)
def test_a_link_opens_before_the_first_move_and_steps_to_its_score(link):
    visit, length = Visit(link.watch, today="2027-03-10"), len(link.moves.split())
    assert (visit.data("replay", "score"), visit.picture.address) == (("0", "0"), link.watch)
    for _ in range(length + 1):
        visit.click("next")
    assert visit.wait().data("replay", "score") == (str(length), str(link.score))
    end = cells(visit)
    assert visit.click("previous").data("replay") == str(length - 1)
    assert visit.click("first").click("previous").data("replay", "score") == ("0", "0")
    assert (visit.click("last").data("score"), cells(visit)) == (str(link.score), end)
    assert visit.storage.rows == {}


@pytest.mark.parametrize("link", [SPECIALS, GRID, CHALLENGE], ids=lambda link: link.deal)
def test_share_gives_the_moves_that_were_made_and_a_replay_shows_the_same_board(link):
    played = make(Visit(link.deal, still=True), link.moves)
    assert shared(played).fragment == link.race
    watched = Visit(link.watch).click("last")
    assert (cells(watched), watched.data("status")) == (cells(played), played.data("status"))


def test_a_run_with_no_move_shares_its_bare_deal_and_undone_moves_are_left_out():
    visit = Visit(CLASSIC.deal)
    assert shared(visit).fragment == CLASSIC.deal
    make(visit, CLASSIC.moves).type(["undo"] * 2)
    assert shared(visit).fragment.endswith(code_for(CLASSIC.deal, first_moves(CLASSIC, 10)))


def test_watching_takes_no_input_and_changes_nothing_that_is_stored():
    visit = make(Visit(CLASSIC.deal), first_moves(CLASSIC, 2))
    stored = dict(visit.storage.rows)
    visit.go(CLASSIC.watch).click("last").wait()
    for action in ("undo", "redo", "restart", "new", "resume", "hint", "pause", "shuffle"):
        visit.click(action)
    visit.type(["h", "r", "n", "enter", "undo"]).send(Activate("0,0"), Activate("0,1")).wait()
    assert visit.refresh().data("replay", "score", "best") == ("12", "3360", "720")
    visit.go(GRID.watch).click("last").click("power", "swap").click("review").wait()
    assert visit.storage.rows == stored
    assert visit.back(2).data("score") == "720"


def test_it_plays_by_itself_at_a_chosen_speed_and_stops_at_the_end_or_when_hidden():
    def swap_lasts(visit):
        return [cue for cue in visit.cues if isinstance(cue, Animate)][-1].motion.duration

    visit = Visit(CLASSIC.watch).wait().click("play-pause")
    assert (visit.data("replay"), swap_lasts(visit)) == ("1", 150)
    visit.send(Interrupt(), Tick(), Tick())
    assert (visit.data("replay"), visit.frame.is_animating) == ("1", False)
    assert swap_lasts(visit.click("speed").click("play-pause")) == 75
    while visit.frame.is_animating:
        visit.send(Tick())
    assert visit.data("replay", "score") == ("12", "3360")
    assert visit.click("play-pause").data("replay") == "1"


def test_with_reduced_motion_it_still_plays_a_move_at_a_time():
    visit = Visit(CLASSIC.watch, still=True).click("play-pause")
    assert (visit.data("replay"), visit.frame.wait, visit.frame.is_busy) == ("1", 1000, False)
    assert visit.send(Tick()).data("replay", "score") == ("2", "720")


def test_keys_step_reach_the_big_moments_and_read_the_board():
    visit = Visit(GRID.watch).type(["arrowright", ".", "arrowright", ","]).wait()
    assert visit.data("replay") == "2"
    stops = [visit.type(["pagedown"]).data("replay") for _ in range(8)]
    assert stops == ["11", "24", "25", "26", "31", "39", "51", "51"]
    assert visit.type(["home"]).text("status") == "The deal, before the first move."
    assert visit.click("seek", "39").text("status") == "Move 39 of 51, at 6,830 points."
    visit.send(Key("arrowleft", zone="4,4"), Key("a", zone="4,3"))
    assert (visit.data("replay"), visit.text("status")[:6]) == ("39", "Row 5:")
    assert visit.type(["arrowright"]).text("status").startswith("Move 40: 2@e8. ")


def test_play_on_starts_an_assisted_run_and_keeps_the_players_own():
    visit = make(Visit(CLASSIC.deal), "c2-c3").go(CLASSIC.watch).click("seek", "9")
    score, board = visit.data("score"), cells(visit)
    visit.click("play-from-here").wait()
    assert (visit.nodes("data-replay"), visit.picture.address) == ([], CLASSIC.deal)
    visit = visit.reload()
    assert (visit.data("score", "best"), cells(visit), visit.is_assisted) == (
        (score, "360"),
        board,
        True,
    )
    assert visit.type(["undo"] * 9).wait().data("score") == "0"
    assert len(visit.games()) == 2
    assert not Visit(CHALLENGE.watch).offers("play-from-here")
    assert not Visit(GRID.watch).click("last").offers("play-from-here")


def test_playing_on_in_zen_is_assisted_too_so_that_no_best_is_borrowed():
    address, moves = "#/grid?mode=zen&seed=7", "1@a1"
    visit = Visit(f"{address}&watch={code_for(address, moves)}").click("last")
    assert visit.click("play-from-here").is_assisted
    assert visit.data("best") == "0"


def test_a_kept_run_a_top_ten_row_and_a_days_result_each_open_their_replay():
    visit = make(Visit(GRID.deal, still=True), GRID.moves)
    make(visit.go(DAILY.deal), DAILY.moves)
    make(visit.click("restart"), "f3-g3")
    visit.click("watch-run", visit.key_of_game(2))
    assert (visit.picture.address, visit.picture.history_replay) == (GRID.watch, "detour")
    assert visit.click("leave").picture.address == DAILY.deal
    for place, panel, link in (("#/grid?seed=8", "modes", GRID), (DAILY.deal, "calendar", DAILY)):
        (button,) = visit.go(place).click(panel).nodes("data-action", "watch-result")
        assert visit.click("watch-result", button.attributes["value"]).picture.address == link.watch


def test_a_second_try_shares_the_days_result_with_that_results_run():
    visit = make(make(Visit(DAILY.deal, still=True), DAILY.moves).click("restart"), "f3-g3")
    assert (shared(visit).fragment, "6,240 points" in shared(visit).text) == (DAILY.race, True)


def test_a_run_from_before_moves_were_kept_has_no_replay_and_shares_its_deal():
    visit = Visit("#/match", Storage(format_1=first_release("format-1-match.json")))
    visit.type(["n", "enter"]).wait()
    assert "race=" not in shared(visit).fragment
    assert visit.text("alert") == ""
    visit.click("watch-run", visit.key_of_game(0))
    assert visit.text("alert").startswith("This run has no replay: it began before moves were kept")
    visit.go("#/grid").click("watch-result", "mode=standard&size=9&seed=1&score=5")
    assert visit.text("alert").startswith("That run has no replay")


def test_todays_daily_is_veiled_until_the_player_has_finished_it():
    visit = Visit(DAILY.watch).click("last").type(["arrowright", "end", "k"]).click("review")
    assert (visit.data("replay"), visit.nodes("class", "chart")) == ("0", [])
    assert "watching would show you moves" in visit.text("status")
    assert visit.click("unveil").click("last").data("replay") == "30"
    while visit.go(DAILY.deal).data("status") == "playing":
        visit.type(["p", "enter"]).wait()
    assert visit.go(DAILY.watch).click("last").data("replay") == "30"


def test_an_assisted_run_says_so_and_an_embed_stays_one():
    visit = Visit(f"{CLASSIC.deal}&embed=1&watch={code_for(CLASSIC.deal, 'c2-c3', True)}")
    assert (visit.is_assisted, visit.offers("boss")) == (True, False)
    assert visit.click("leave").picture.address == "#/match?seed=1001&embed=1"
    assert not Visit(CLASSIC.watch).is_assisted


def test_a_new_game_has_replays_without_asking():
    visit = Visit("#/tally?seed=5", listings=[TALLY]).type("55").wait()
    assert visit.click("watch").click("last").data("replay", "score") == ("2", "10")


FORGED = write_code(deal_at(CLASSIC.deal), [0, 0, 0], False).text


@pytest.mark.parametrize("kind", ["watch", "race"])
@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (CLASSIC.code[:-1], "is cut short"),
        ("", "is cut short"),
        (CLASSIC.code[:-1] + "0", "changed or damaged"),
        (FORGED, "changed or damaged"),
        (SPECIALS.code, "for another deal"),
        ("2" + "0" * 30, "from a newer release"),
        (CLASSIC.code + "00" * 20_000, "over 20,000 moves"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_code_names_its_cause_offers_the_deal_and_changes_no_run(kind, code, cause):
    visit = make(Visit("#/match?seed=1"), "d7-d8")
    stored, address = dict(visit.storage.rows), f"{CLASSIC.deal}&{kind}={code}"
    for each in (visit.go(address), visit.again(address)):
        assert cause in each.text("alert")
        assert plain_text(*each.nodes("href", CLASSIC.deal)) == "Play its deal"
        assert (each.picture.address, each.storage.rows) == ("#/match?seed=1", stored)


@pytest.mark.parametrize(
    ("address", "complaint"),
    [
        (f"#/match?watch={CLASSIC.code}", "not the seed of its deal"),
        (f"{CLASSIC.watch}&race={CLASSIC.code}", "both watch and race"),
        (f"#/pairs?mode=practice&seed=1&race={PAIRS.code}", "no replays or races"),
    ],
)
def test_a_link_that_does_not_go_with_its_run_is_named(address, complaint):
    assert complaint in Visit(address).text("alert")


@pytest.mark.parametrize(
    "address",
    [
        CLASSIC.watch.upper(),
        f"{CLASSIC.watch}?utm_source=chat",
        f"{CLASSIC.watch}).",
        CLASSIC.watch.replace("&", "&amp;"),
    ],
)
def test_what_chat_apps_do_to_a_link_is_forgiven(address):
    assert Visit(address).picture.address == CLASSIC.watch


@pytest.mark.parametrize(
    "pasted",
    [
        CLASSIC.code,
        CLASSIC.race,
        f"https://example.org/arcade/{CLASSIC.race}",
        f"Can you beat it? To race it, paste all of this. {CLASSIC.race} Good luck & bye",
    ],
)
def test_a_pasted_code_link_or_message_opens_the_race(pasted):
    assert (
        Visit(CLASSIC.deal).click("seed").click("enter-seed", pasted).picture.address
        == CLASSIC.race
    )


@pytest.fixture(scope="module")
def long_visit():
    run = run_of(CLASSIC.deal)
    while run.cursor < 1994:
        run = run.play(run.rules.legal_moves(run.state)[0]).state
    code = code_for(CLASSIC.deal, " ".join(run.moves))
    return (
        Visit(f"{CLASSIC.deal}&watch={code}", still=True)
        .wait()
        .click("last")
        .click("play-from-here")
    )


def test_past_4000_characters_share_offers_a_file_which_opens_as_the_race(long_visit):
    visit = long_visit.click("share")
    assert not any(isinstance(cue, Share) for cue in visit.cues)
    assert "over 4,000 characters" in plain_text(*visit.nodes("role", "dialog"))
    file = visit.click("save-run").cues[-1]
    assert (type(file), json.loads(file.text)["link"][:21]) == (Download, "#/match?seed=7&race=1")
    assert visit.click("share").click("share-score").cues[-1].fragment == CLASSIC.deal
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        friend = Visit().click("seed").importing(file.text.encode(encoding))
        assert (friend.data("rival", "seed"), friend.nodes("role", "dialog")) == (("0", "7"), [])
    assert "cut short" in Visit().importing(file.text[:-40].encode()).text("alert")
    assert len(shared(visit.type(["undo"])).fragment.partition("race=")[2]) == 3999
