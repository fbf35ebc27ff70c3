import re
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shape_arcade.rules.grid.moves import all_moves as grid_moves
from shape_arcade.rules.interface import IllegalMove
from shape_arcade.rules.match.moves import all_moves as match_moves
from shape_arcade.rules.run_code import CodeError, Deal, read_code, write_code
from shape_arcade.rules.searching import answer_of
from shape_arcade.rules.timeline import trace
from tests.rules.links import CLASSIC, GRID, LINKS
from tests.rules.runs import code_for, deal_at, run_of, timeline_of

DEAL, CODE = deal_at(CLASSIC.deal), CLASSIC.code
DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


def cause_of(text, deal=DEAL):
    with pytest.raises(CodeError) as refusal:
        read_code(deal, text)
    return refusal.value.cause


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link.deal)
def test_a_kept_link_still_holds_its_moves_and_its_score(link):
    deal, rules = deal_at(link.deal), run_of(link.deal).rules
    timeline = answer_of(trace(rules, deal.options, deal.seed, read_code(deal, link.code).numbers))
    assert (" ".join(map(str, timeline.moves)), timeline.scores[-1]) == (link.moves, link.score)
    assert code_for(link.deal, link.moves) == link.code
    assert len(link.code) == 13 + 2 * len(link.moves.split())


def test_the_code_is_as_the_manual_describes_it():
    version, assisted, count, deal, check, body = re.fullmatch(
        "(.)(.)(...)(...)(.....)(.*)", CODE
    ).groups()
    assert (version, assisted, int(count, 36)) == ("1", "0", 12)
    assert int(deal, 36) == zlib.crc32(b"match mode=classic 7") % 36**3
    assert int(check, 36) == zlib.crc32(f"10{count}{deal}{body}".encode()) % 36**5
    assert int(body[:2], 36) == 56 + 8 + 2  # c2-c3: past the swaps across, and a row and two on


@pytest.mark.parametrize(
    ("moves", "count", "pinned"),
    [
        (match_moves, 113, {0: "a1-b1", 55: "g8-h8", 56: "a1-a2", 111: "h7-h8", 112: "hint"}),
        (
            grid_moves,
            425,
            {0: "1@a1", 299: "3@j10", 300: "swap:1", 303: "erase:a1", 402: "erase:j10"}
            | {403: "wave:blue>red", 422: "wave:purple>green", 423: "rotate", 424: "end"},
        ),
    ],
)
def test_every_move_keeps_its_number(moves, count, pinned):
    texts = list(map(str, moves()))
    assert len(texts) == len(set(texts)) == count
    assert {number: texts[number] for number in pinned} == pinned


@pytest.mark.parametrize(
    "typed",
    [
        CODE.upper(),
        f" {CODE}).",
        f"{CODE}\u2019s yours to beat",
        f"{CODE[:20]}\n{CODE[20:]}",
        f"{CODE[:9]}\u200b{CODE[9:30]}-\u00ad{CODE[30:]}",
        f"{CODE} sent from my phone",
    ],
)
def test_what_chat_apps_do_to_a_code_is_forgiven(typed):
    assert read_code(DEAL, typed).text == CODE


def test_every_shorter_code_is_cut_short():
    assert {cause_of(CODE[:length]) for length in range(len(CODE))} == {"cut short"}


def test_every_change_of_one_character_is_called_a_change():
    changed = (
        CODE[:at] + other + CODE[at + 1 :]
        for at in range(len(CODE))
        for other in DIGITS.replace(CODE[at], "")
    )
    assert set(map(cause_of, changed)) == {"changed"}
    assert cause_of(CODE + "00") == cause_of(CODE[:13] + CODE[15:] + CODE[13:15]) == "changed"


@pytest.mark.parametrize(
    "address",
    ["#/match?seed=8", "#/match?mode=specials&seed=7", "#/grid?seed=7", "#/pairs?seed=7"],
)
def test_a_code_is_for_one_deal(address):
    assert cause_of(CODE, deal_at(address)) == "for another deal"


def test_a_later_version_and_a_run_past_the_limit_are_named():
    assert cause_of("2" + CODE[1:8] + "zzzzz" + CODE[13:]) == "from a newer release"
    longest = write_code(DEAL, [1] * 20_000, True)
    assert read_code(DEAL, longest.text) == longest
    assert cause_of(longest.text + "01") == cause_of("1" * 5_000_000) == "too long"
    with pytest.raises(CodeError, match="too long"):
        write_code(DEAL, [1] * 20_001, False)


@settings(max_examples=300)
@given(st.lists(st.integers(0, 1295), max_size=40), st.booleans(), st.integers(0, 2**32 - 1))
def test_any_moves_survive_their_code(numbers, is_assisted, seed):
    deal = Deal("grid", {"mode": "zen"}, seed)
    text = write_code(deal, numbers, is_assisted).text
    assert re.fullmatch("[a-z0-9]+", text)
    assert read_code(deal, text)[1:] == (tuple(numbers), is_assisted)


@settings(max_examples=600)
@given(
    st.integers(0, len(CODE)), st.integers(0, 4), st.text(max_size=6) | st.text(DIGITS, max_size=6)
)
def test_a_mangled_code_is_refused_or_is_the_same_run(at, removed, inserted):
    try:
        code = read_code(DEAL, CODE[:at] + inserted + CODE[at + removed :])
    except CodeError:
        return
    assert code.text == CODE


@settings(max_examples=150)
@given(st.sampled_from(LINKS), st.integers(0, 12), st.lists(st.integers(0, 1295), max_size=3))
def test_forged_moves_are_played_by_the_rules_or_refused(link, kept, forged):
    start, deal = run_of(link.deal), deal_at(link.deal)
    numbers = [*read_code(deal, link.code).numbers[:kept], *forged]
    try:
        timeline = answer_of(trace(start.rules, deal.options, deal.seed, numbers))
    except IllegalMove:
        assert forged
        return
    assert timeline.scores[-1] == start.followed_by(map(str, timeline.moves)).standing.score


def test_a_timeline_gives_each_position_and_a_run_to_go_on_from():
    moves = GRID.moves.split()
    timeline, run = timeline_of(run_of(GRID.deal, GRID.moves)), run_of(GRID.deal)
    for position, (state, move) in enumerate(timeline.steps()):
        assert (state, str(move)) == (run.state, moves[position])
        assert timeline.state_at(position) == run.state
        assert timeline.run_at(position) == run._replace(recent=())
        run = run.followed_by([moves[position]])
    assert timeline.state_at(51) == run.state
    assert timeline.paces[37:41] == (37, 38, 38, 39)  # the Swap does not count
