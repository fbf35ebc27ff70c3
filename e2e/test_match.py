import random

import pytest
from playwright.sync_api import expect

from e2e.screens import put_run
from shape_arcade.rules.match.events import Shuffled, Wave
from shape_arcade.rules.match.game import apply, new_game
from shape_arcade.rules.match.moves import Swap
from shape_arcade.rules.match.runs import legal_swaps

SHAPES = ("square", "diamond", "pentagon", "octagon", "triangle", "star")
COLORS = ("blue", "red", "green", "yellow", "pink", "orange")
SEED_1 = "#/match?seed=1"


def cell(player, place):
    return player.middle(f'[data-cell="{place[0]},{place[1]}"]')


def swipe(player, first, second):
    player.mouse_drag(cell(player, first), cell(player, second))


def shown(player):
    """Each cell's attributes, and whether its sprite is at home with the matching picture."""
    player.settle()
    return player.page.locator("[data-cell]").evaluate_all(
        """async (cells) => {
            const moving = cells[0].closest("[role=grid]").getAnimations({ subtree: true });
            await Promise.allSettled(moving.map((each) => each.finished));
            return cells.map((cell) => {
                const { shape = null, color = null, kind } = cell.dataset;
                const drawn = cell.querySelector("use:last-child").href.baseVal;
                const atRest = getComputedStyle(cell.firstChild).transform === "none";
                return [shape, color, kind, atRest && drawn === `#gem-${shape ?? kind}`];
            });
        }"""
    )


def expected(state):
    return [
        [*((None, None) if kind is None else (SHAPES[kind], COLORS[kind])), power, True]
        for row in state.board
        for kind, power in row
    ]


def test_a_long_game_with_animation_ends_as_under_cpython(phone):
    phone.open("#/match?mode=specials&seed=6")
    state, blasts = new_game(6, has_specials=True), set()
    for _ in range(50):
        pair = max(legal_swaps(state.board))
        swipe(phone, *pair)
        state, events = apply(state, Swap(*pair))
        blasts |= {
            each.gem.power for wave in events if isinstance(wave, Wave) for each in wave.blasts
        }
        assert phone.data("score") == str(state.score)
    assert blasts == {"bomb", "cross", "hypercube"}
    assert shown(phone) == expected(state)
    assert shown(phone.reload()) == expected(state)


@pytest.mark.parametrize("size", [(320, 568), (2200, 1400)], ids=str)
def test_a_swipe_is_a_third_of_a_cell_at_any_size(new_player, size):
    player = new_player(size, touch=True).open(SEED_1)
    (x, y), (_, below) = cell(player, (6, 3)), cell(player, (7, 3))
    player.finger_down((x, y))
    player.finger_move((x, y + (below - y) * 0.29))
    assert player.data("score") == "0"
    player.finger_move((x, y + (below - y) * 0.37), steps=1)
    assert player.data("score") == "360"
    player.finger_move((x + 200, y))
    player.finger_up()
    assert (player.data("score"), player.page.evaluate("scrollY")) == ("360", 0)


def test_taps_and_then_keys(phone):
    phone.open(SEED_1).page.tap('[data-cell="6,3"]')
    expect(phone.page.locator("[aria-selected=true]")).to_have_attribute("data-cell", "6,3")
    phone.page.tap('[data-cell="7,3"]')
    assert phone.data("score") == "360"
    phone.keydown(key="z", code="KeyY", ctrlKey=True)
    assert shown(phone) == expected(new_game(1))
    phone.type(["ArrowUp"])
    assert phone.has_focus('[data-cell="6,3"]')
    phone.type(["Space", "ArrowDown"])
    assert phone.data("score") == "360"
    phone.keydown(key="H", code="KeyH")
    assert phone.page.locator("[data-hint]").count() == 2


def test_an_illegal_swap_goes_out_and_back(desktop):
    desktop.open(SEED_1)
    offsets = desktop.page.evaluate(
        """() => {
            const [gem, other] = document.querySelectorAll("[data-cell]");
            gem.click();
            other.click();
            const [motion] = gem.getAnimations({ subtree: true }).filter((each) => each.id);
            return [0, 0.45, 0.999].map((share) => {
                motion.currentTime = share * motion.effect.getTiming().duration;
                const [sprite, home] = [gem.firstChild, gem].map((e) => e.getBoundingClientRect());
                return (sprite.x - home.x) / home.width;
            });
        }"""
    )
    assert offsets == pytest.approx([0, 0.8, 0], abs=0.02)
    assert (shown(desktop), desktop.data("score")) == (expected(new_game(1)), "0")


def test_stray_pointers_make_no_move(phone):
    phone.open(SEED_1)
    start, end = cell(phone, (6, 3)), cell(phone, (7, 3))
    phone.finger_down(start)
    phone.fingers_cancelled()
    phone.finger_down(start)
    phone.page.evaluate("dispatchEvent(new Event('blur'))")
    phone.finger_up()
    for button in ("right", "middle"):
        phone.page.mouse.click(*start, button=button)
        phone.page.mouse.click(*end, button=button)
    assert (phone.data("score"), phone.page.locator("[aria-selected=true]").count()) == ("0", 0)

    phone.finger_down(phone.middle("[data-score]"), finger=1)
    phone.finger_down(cell(phone, (0, 0)), finger=2)
    phone.finger_drag(start, end)
    assert phone.data("score") == "360"


def test_an_interrupted_cascade_settles_and_takes_input_again(desktop):
    def hide_tab():
        desktop.page.evaluate(
            """() => {
                Object.defineProperty(document, "hidden", { value: true, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
                delete document.hidden;
            }"""
        )

    def switch_game():
        desktop.follow("#/pairs")
        desktop.follow("#/match")

    state = new_game(1)
    desktop.open(SEED_1)
    for interrupt in (
        hide_tab,
        switch_game,
        lambda: desktop.type(["Escape"] * 2),
        lambda: desktop.type("bb"),
    ):
        pair = max(legal_swaps(state.board))
        swipe(desktop, *pair)
        interrupt()
        state = apply(state, Swap(*pair)).state
        assert desktop.page.locator("html[data-busy]").count() == 0
        assert (shown(desktop), desktop.data("score")) == (expected(state), str(state.score))


def test_frantic_swiping_leaves_the_picture_equal_to_the_saved_state(phone):
    phone.open("#/match?mode=specials&seed=2")
    places = {(row, column): cell(phone, (row, column)) for row in range(8) for column in range(8)}
    chance = random.Random(2)
    for _ in range(150):
        row, column = chance.randrange(7), chance.randrange(7)
        phone.page.mouse.move(*places[row, column])
        phone.page.mouse.down()
        phone.page.mouse.move(*places[chance.choice([(row + 1, column), (row, column + 1)])])
        phone.page.mouse.up()
    seen = shown(phone), phone.data("score")
    assert seen[1] != "0"
    assert (shown(phone.reload()), phone.data("score")) == seen


def test_a_dead_board_is_announced_and_its_gems_move(desktop):
    after = new_game(5)
    events = [None]
    while not isinstance(events[-1], Shuffled):
        state, pair = after, min(legal_swaps(after.board))
        after, events = apply(state, Swap(*pair))
    put_run(desktop.open(), "match/classic", state, "#/match")
    swipe(desktop, *pair)
    desktop.page.wait_for_function(
        """document.querySelector(".banner")?.textContent === "No more moves - shuffling"
        && [...document.querySelectorAll(".gem")].every((gem) => gem.getAnimations().length)"""
    )
    assert "No more moves - shuffling" in desktop.text("status")
    assert shown(desktop) == expected(after)


def test_a_stray_r_a_change_of_mode_and_back_lose_nothing(desktop):
    swipe(desktop.open(SEED_1), (6, 3), (7, 3))
    desktop.type("r")
    assert desktop.data("score") == "0"
    assert desktop.fragment == f"#/match?seed={desktop.data('seed')}" != SEED_1
    desktop.click("resume")
    desktop.click("modes")
    desktop.page.get_by_role("link", name="Specials").click()
    expect(desktop.page.locator("[data-best]")).to_have_attribute("data-best", "0")
    desktop.page.go_back()
    expect(desktop.page.locator("[data-score]")).to_have_attribute("data-score", "360")
    assert desktop.fragment == SEED_1


def test_no_script_runs_while_the_player_thinks(desktop):
    swipe(desktop.open(SEED_1), (6, 3), (7, 3))
    desktop.page.wait_for_selector("html:not([data-busy]):not(:has(.flourish))")
    desktop.devtools.send("Profiler.enable")
    desktop.devtools.send("Profiler.startPreciseCoverage", {"callCount": True})
    desktop.devtools.send("Profiler.takePreciseCoverage")
    desktop.page.mouse.move(700, 400, steps=30)
    scripts = desktop.devtools.send("Profiler.takePreciseCoverage")["result"]
    assert [each["url"] for each in scripts if each["url"].startswith("blob:")] == []
    desktop.type("h")
    scripts = desktop.devtools.send("Profiler.takePreciseCoverage")["result"]
    assert any(each["url"].startswith("blob:") for each in scripts), "Pyodide's glue is a blob"
