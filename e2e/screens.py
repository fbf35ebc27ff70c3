"""A tour of every screen. Each stop leaves the page showing one, and yields its name."""

import re
from dataclasses import replace
from itertools import count

from shape_arcade.kit.cells import cell_selector
from shape_arcade.puzzles.match.modes import stage_options
from shape_arcade.rules.cells import parse_cell
from shape_arcade.rules.match.game import RULES, new_game
from shape_arcade.rules.pairs import state as pairs
from shape_arcade.rules.run import Run
from tests.puzzles.grid.test_coach import AVOIDABLE
from tests.rules.grid.boards import LATTICE, position
from tests.rules.links import CHALLENGE, GRID, PAIRS
from tests.rules.match.test_stages import SOLUTIONS
from tests.rules.runs import code_for
from tests.shell.storage import rows_for_state

_IDS = count()


def put_run(player, slot, state, fragment):
    player.follow("#/pairs?mode=classic" if "pairs" not in slot else "#/match?mode=classic")
    player.store(rows_for_state(slot, state, f"{next(_IDS):016x}"))
    player.follow(fragment)


def put_grid(player, state):
    put_run(player, "grid/standard/8/open", state, "#/grid?size=8")


def pair(player, source, target):
    for row in (f"[data-source={source}]", f"[data-target={target}]"):
        player.page.locator(row).dispatch_event("click")


def swap(player, move):
    for cell in map(parse_cell, move.split("-")):
        player.page.locator(cell_selector(cell)).dispatch_event("click")
    player.settle()


def shape_matching(player):
    player.follow("#/pairs?seed=default")
    player.type("16")
    yield "classic, after a mistake"
    player.type("7")
    yield "classic, lost"
    player.click("restart")
    player.type("1918161716")
    yield "classic, won"
    run = pairs.new({"mode": "challenge"}, 7).on_board(12)
    put_run(player, "pairs/challenge", run, "#/pairs?mode=challenge")
    first, *others = player.all_data("source")
    pair(player, first, others[0])
    yield "challenge, after a mistake"
    pair(player, first, others[1])
    yield "challenge, lost"
    player.follow("#/pairs?mode=practice&seed=7")
    yield "practice"
    for form in player.all_data("source"):
        pair(player, form, form)
    yield "practice, finished"


def matchmania(player):
    player.follow("#/match?mode=specials&seed=1")
    player.type(["h", "Enter"])
    yield "a hint, and a selected gem"
    player.type(["Escape"])
    yield "paused"
    state = replace(new_game(20260309), moves=29, score=12_000)
    put_run(player, "match/classic/2026-03-09", state, "#/match?daily=2026-03-09")
    player.type(["n", "Enter"])
    yield "a daily, won"
    player.follow("#/match?stage=40&seed=40")
    yield "a stage of Journey"
    for stage, ending in ((2, "won"), (40, "lost")):
        *moves, last = SOLUTIONS[str(stage)].split()
        state = Run.dealt(RULES, stage_options(stage), stage).followed_by(moves).state
        if ending == "lost":
            state, last = replace(RULES.new(stage_options(stage), stage), moves=20), moves[0]
        put_run(player, f"match/journey/{stage}", state, f"#/match?stage={stage}")
        swap(player, last)
        assert player.data("status") == ending
        yield f"a stage of Journey, {ending}"
    player.click("modes")
    yield "the map"
    player.type(["Escape"])


def shape_grid(player):
    player.follow("#/grid?mode=challenge&stage=10&seed=7")
    player.type("hh")
    player.settle()
    player.type("1")
    yield "a stage, with a hint and a shadow"
    put_grid(player, position(LATTICE, "so", None, None, rack=("swap", "wave"), outcome="stuck"))
    yield "a lockout"
    player.type("w1")
    yield "the colour picker"
    put_grid(player, AVOIDABLE)
    player.type(["p", "Enter"])
    yield "lost, with a verdict"
    player.click("way-out")
    yield "the way out"


def replays(player):
    player.follow(GRID.watch)
    player.click("last")
    yield "a replay"
    player.click("review")
    player.type(["End"])
    yield "a review of a run"
    player.follow(CHALLENGE.watch)
    player.click("review")
    yield "a review of a mistake"
    to_come = "#/match?daily=2999-01-01"
    player.follow(f"{to_come}&watch={code_for(to_come, '')}")
    yield "a veiled daily"
    stage, moves = "#/match?stage=1&seed=1", SOLUTIONS["1"]
    player.follow(f"{stage}&watch={code_for(stage, moves)}")
    yield "a replay of a stage"
    player.follow(f"{stage}&race={code_for(stage, moves)}")
    for move in moves.split():
        swap(player, move)
    player.page.wait_for_selector(".standings")
    yield "a stage's race, finished"
    player.follow(PAIRS.race)
    for form in player.all_data("source"):
        pair(player, form, form)
    yield "a race, finished"
    player.follow(f"{GRID.deal}&race={code_for(GRID.deal, '2@i1', True)}")
    player.type(["n", "Enter"])
    yield "a race, at its line"
    player.click("race")
    yield "a race's result"
    player.type(["Escape"])
    player.follow(GRID.race[:-1])
    yield "a link that is cut short"
    player.click("dismiss")


def classroom(player):
    player.follow("#/pairs?mode=builder&shapes=circle,square&task=sides")
    yield "the builder, with a flaw"
    player.click("ready").click("record")
    yield "the builder"
    for name in ("qr", "embed", "worksheet"):
        player.click(name)
        yield name
        player.type(["Escape"])
    player.follow("#/pairs?mode=lesson&shapes=oval,parallelogram,star&boards=1&task=name&seed=1")
    yield "picking a picture"
    first, second, third = player.click("pick").all_data("source")
    for wrong in (second, second, third):
        pair(player, first, wrong)
    yield "a lesson, with all its help"
    while shapes := player.all_data("source"):
        pair(player, shapes[0], shapes[0])
    yield "a lesson, finished"
    player.click("gate")
    yield "the gate"
    pass_gate(player)
    yield "the teacher's corner"
    player.follow("#/pairs?mode=class")
    yield "the class"
    for name in ("pupil", "erase-pupil"):
        player.click(name)
        yield name
    player.type(["Escape"])


def pass_gate(player):
    first, second = map(int, re.findall(r"\d+", player.page.inner_text("[for=sum]")))
    player.type([*str(first * second), "Enter"])


def panels(player):
    if player.page.is_visible("[data-action=menu]"):
        player.click("menu")
        yield "the menu"
    player.type("?")
    yield "help"
    player.type(["Escape"])
    for name in ("runs", "ask-to-delete", "statistics"):
        player.click(name)
        yield name
    for name in ("arcade", "modes", "seed", "settings"):
        player.type(["Escape"])
        player.click(name)
        yield name
    player.page.evaluate("dispatchEvent(new CustomEvent('arcade:news', { detail: 'at-risk' }))")
    player.click("install")
    yield "install"
    player.type(["Escape"])
    player.click("settings").click("erase")
    yield "erase"
    player.follow("#/match?daily=2026-03-09")
    player.click("calendar")
    yield "calendar"
    player.follow("#/match?mode=classic")
    player.follow("#/match?daily=2026-02-30")
    yield "an alert"
    player.click("dismiss")
    player.type("b")
    yield "the cover"
    player.type("b")


def tour(player):
    for part in (shape_matching, matchmania, replays, classroom, shape_grid, panels):
        for name in part(player):
            player.settle()
            yield name
