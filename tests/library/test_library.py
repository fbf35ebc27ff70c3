import copy
import pickle
import random
import subprocess
import sys
from datetime import date
from xml.etree import ElementTree

import pytest

import shape_arcade
from shape_arcade import Block, IllegalMove, new, replay
from shape_arcade.cli.checkout import GAME
from shape_arcade.games import LISTINGS
from tests.rules.grid.boards import POSITIONS
from tests.rules.links import CHALLENGE, CLASSIC, DAILY, GRID, JOURNEY, LINKS
from tests.rules.runs import code_for
from tests.shell.harness import Visit

SITE = "https://example.org/arcade/"
SCORED = [
    (listing.name, options)
    for listing in LISTINGS
    for options in (*listing.modes.slots(), {"daily": "2027-03-09"})
    if options.get("mode") != "practice"
]


def after(game, moves):
    for move in moves.split():
        game = game.play(move)
    return game


def test_the_manuals_first_example():
    game = shape_arcade.new("grid", seed=7, stage=1)
    while not game.is_over:
        game = game.play(game.hint())
    assert (game.status, game.hint(), game.legal_moves()) == ("won", None, [])
    assert replay(game.link(SITE)) == game


@pytest.mark.parametrize(("name", "options"), SCORED, ids=str)
def test_the_page_shows_what_the_library_played_in_every_scored_mode(name, options):
    game, chance = new(name, **options, seed=None if "daily" in options else 7), random.Random(1)
    for _ in range(8):
        game = game.play(chance.choice(game.legal_moves())) if not game.is_over else game
    visit = Visit(game.link(""), today="2027-03-10").click("last")
    assert visit.data("replay", "score", "status") == (
        str(len(game.moves)),
        str(game.score),
        game.status,
    )
    shown = {
        tuple(map(int, each.attributes["data-cell"].split(","))): tuple(
            each.attributes.get(f"data-{trait}") for trait in ("kind", "shape", "color")
        )
        for each in visit.nodes("data-cell")
        if "data-kind" in each.attributes
    }
    assert shown == game.board
    for side, forms in (("source", game.sources), ("target", game.targets)):
        assert (
            tuple(each.attributes[f"data-{side}"] for each in visit.nodes(f"data-{side}")) == forms
        )
    assert str(game).isascii()


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link.deal)
def test_a_link_from_the_page_replays(link):
    game = replay(SITE + link.race.upper() + "?utm_source=chat")
    assert (game.score, " ".join(map(str, game.moves))) == (link.score, link.moves)
    assert game.link(f"{SITE}#/pairs") == SITE + link.watch


def test_an_assisted_run_stays_marked():
    link = f"{CLASSIC.deal}&watch={code_for(CLASSIC.deal, 'c2-c3', True)}"
    assert Visit(replay(link).play("c1-c2").link("")).is_assisted


def test_a_game_is_a_value():
    start = new("match", seed=7)
    game = start.play("C3-C2")
    assert (start.score, start.moves, game.score) == (0, (), 360)
    assert (
        game == start.play(start.legal_moves()[start.legal_moves().index(game.moves[0])]) != start
    )
    assert len({start, game, new("match", seed="7"), copy.deepcopy(game)}) == 2
    assert start != new("match", seed=7, mode="specials")
    game.board.clear()
    assert len(game.board) == 64
    with pytest.raises(AttributeError):
        game.score = 0


@pytest.mark.parametrize("link", [GRID, JOURNEY, CHALLENGE], ids=lambda link: link.deal)
def test_a_pickled_game_is_the_same_in_another_process(link):
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer).link(''))"
    pickled = pickle.dumps(replay(link.watch))
    assert hash(pickle.loads(pickled)) == hash(replay(link.watch))
    output = subprocess.check_output([sys.executable, "-S", "-c", script], cwd=GAME, input=pickled)
    assert output.decode().strip() == link.watch


def test_a_long_game_keeps_every_move():
    game, played = new("match", seed=1), []
    for _ in range(600):
        played.append(game.legal_moves()[0])
        game = game.play(played[-1])
    assert list(game.moves) == played
    assert replay(game.link()) == game


@pytest.mark.parametrize(
    ("name", "options", "complaint"),
    [
        ("chess", {}, "no game 'chess'"),
        ("grid", {"sise": 8}, "no option 'sise'"),
        ("match", {"size": 8}, "no option 'size'"),
        ("grid", {"size": 11}, "size='11' is not one of 9, 8, 10"),
        ("match", {"stage": 41}, "stage='41'"),
        ("grid", {"size": 10, "layout": "regions"}, "cannot have layout=“regions”"),
        ("grid", {"mode": "zen", "stage": 2}, "stage='2' does not go with mode='zen'"),
        ("pairs", {"mode": "practice"}, "mode='practice' keeps no score"),
        ("match", {"daily": "2027-02-30"}, "daily='2027-02-30' is not a date"),
        ("match", {"daily": "2027-03-09", "seed": 7}, "seed='7' does not go with daily"),
        ("match", {"daily": "2027-03-09", "mode": "specials"}, "mode='specials' does not go"),
        *(("grid", {"seed": seed}, "seed=") for seed in (-1, 2**32, 1.5, True, "default", "")),
    ],
)
def test_a_bad_option_is_named(name, options, complaint):
    with pytest.raises(ValueError, match=complaint):
        new(name, **options)


def test_options_are_as_forgiving_as_an_address():
    assert new("grid", mode="Zen", size="8", seed=" 7") == new("grid", mode="zen", size=8, seed=7)
    assert after(new("match", daily=date(2027, 3, 9)), DAILY.moves).status == "won"
    assert (new("pairs").seed, new("match", stage=12).seed) == ("default", 12)
    assert len({new("grid").seed for _ in range(5)}) > 1


@pytest.mark.parametrize(
    ("link", "complaint"),
    [
        (CLASSIC.watch[:-1], "cut short"),
        (CLASSIC.watch.replace("seed=7", "seed=8"), "for another deal"),
        (SITE + CLASSIC.deal, "neither watch= nor race="),
        (f"#/match?watch={CLASSIC.code}", "not the seed"),
        ("#/chess?watch=1", "“chess”"),
        (SITE, "neither watch= nor race="),
    ],
)
def test_a_bad_link_names_its_cause(link, complaint):
    with pytest.raises(ValueError, match=complaint):
        replay(link)


@pytest.mark.parametrize(
    ("name", "move", "complaint"),
    [
        ("match", "a1-a3", "a1-a3 is illegal: those cells are not neighbours"),
        ("match", "hint", "a hint costs nothing here"),
        ("match", None, "'None' is not a move such as c4-d4"),
        ("match", new("grid", seed=1).legal_moves()[0], "'1@a1' is not a move"),
        ("grid", "2@i9", "piece 2 does not fit there"),
        ("grid", "rotate", "no rotate is held"),
        ("pairs", "arch>moon", "moon is not on the board"),
    ],
)
def test_an_illegal_move_says_why(name, move, complaint):
    with pytest.raises(IllegalMove, match=complaint):
        new(name, seed=7).play(move)
    assert issubclass(IllegalMove, ValueError)


@pytest.mark.parametrize("address", ["#/match?mode=specials&seed=7", "#/match?stage=40"])
def test_the_hint_is_the_pages_and_costs_nothing(address):
    visit = Visit(address).type("h").wait()
    game = replay(f"{address}&watch={code_for(address, '')}")
    hint = game.hint()
    cells = [each.attributes["data-cell"] for each in visit.nodes("data-hint")]
    assert cells == ["{},{}".format(*cell) for cell in (hint.first, hint.second)]
    assert new("pairs").hint() is None


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("doomed, unless a Rotate comes first", "rotate"),
        ("stuck, with a Rotate", "rotate"),
        ("stuck, with an Eraser", "erase:"),
    ],
)
def test_in_trouble_the_hint_is_the_rescue(name, hint):
    seed, moves = POSITIONS[name]
    game = after(new("grid", seed=seed, size=8), moves)
    assert str(game.hint()).startswith(hint)
    assert game.play(game.hint()).status == "playing"


def test_a_game_prints_as_a_board():
    game = after(new("grid", seed=7, size=8), "1@a1 2@d1")
    assert str(game).splitlines()[:4] == [
        "Shape Grid, Standard 8x8, seed 7: 30 points after 2 moves, playing",
        "   a  b  c  d  e  f  g  h",
        " 1 *  .  .  P  .  .  .  .",
        " 2 .  .  .  G  .  .  .  .",
    ]
    assert (game.dock[:2], game.board[1, 3]) == ((None, None), Block("block", "hexagon", "green"))
    assert str(new("match", seed=1)).splitlines()[:3] == [
        "MatchMania, Classic, seed 1: 0 points after 0 moves, playing",
        "   a  b  c  d  e  f  g  h",
        " 1 r  p  r  g  p  r  p  r",
    ]


@pytest.mark.parametrize(
    ("link", "pictures", "paint"),
    [
        (GRID, 45 + 5, "--block-red:"),
        (CLASSIC, 64, "--gem-red:"),
        (CHALLENGE, 6, ".piece .face{fill"),
    ],
)
def test_a_notebook_gets_one_image_that_stands_alone(link, pictures, paint):
    image = replay(link.watch)._repr_svg_()
    root = ElementTree.fromstring(image)
    ids = {each.get("id") for each in root.iter()}
    assert len(root.findall(".//{*}svg")) == pictures
    assert {each.get("href")[1:] for each in root.findall(".//{*}use")} <= ids
    assert paint in root.find("{*}style").text


def test_it_needs_no_other_package_and_loads_no_view():
    script = "import sys, shape_arcade; shape_arcade.new('match').hint(); print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-S", "-E", "-c", script], cwd=GAME, text=True
    )
    assert not {"shape_arcade.puzzles.match.view", "shape_arcade.library.grid"} & set(
        loaded.split()
    )
    assert (GAME / "shape_arcade" / "py.typed").exists()


def test_what_is_no_move_and_no_link_is_named_briefly():
    game = shape_arcade.new("grid", seed=7)
    with pytest.raises(shape_arcade.IllegalMove, match=r"^that is a game, and not a move$"):
        game.play(game)
    with pytest.raises(ValueError, match="carries no run"):
        shape_arcade.replay(None)
