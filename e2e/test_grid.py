import pytest
from playwright.sync_api import expect

from e2e.screens import put_grid
from tests.rules.grid.boards import LATTICE, position
from tests.rules.grid.test_dealing import RECORDED
from tests.rules.runs import code_for

FULL_RACK = ("eraser", "rotate", "swap", "wave")


def cell(player, row, column):
    return player.middle(f'[data-cell="{row},{column}"]')


def numbers(text):
    return tuple(map(int, text.split(",")))


def parts(player, piece):
    player.settle()
    found = player.page.locator(f'[data-piece="{piece}"] [data-part]')
    return [numbers(name) for name in found.evaluate_all("(all) => all.map((e) => e.dataset.part)")]


def shadow(player):
    found = player.page.locator("[data-shadow]")
    return [numbers(name) for name in found.evaluate_all("(all) => all.map((e) => e.dataset.cell)")]


def by_mouse(player, piece, row, column):
    down, across = parts(player, piece)[-1]
    grabbed = player.middle(f'[data-piece="{piece}"] [data-part="{down},{across}"]')
    player.mouse_drag(grabbed, cell(player, row + down, column + across))


def by_finger(player, piece, row, column):
    """As a person does it: lift the piece, see where it rides, and steer by that."""
    player.settle()
    x, y = player.middle(f'[data-piece="{piece}"]')
    player.finger_down((x, y))
    held = player.page.locator(".held .figure").evaluate(
        """async (figure) => {
            await Promise.all(figure.parentNode.getAnimations().map((each) => each.finished));
            return figure.getBoundingClientRect().toJSON();
        }"""
    )
    assert held["bottom"] <= y - 29, "the finger must hide neither the piece nor its shadow"
    home = player.page.locator(f'[data-cell="{row},{column}"]').bounding_box()
    player.finger_move((x + home["x"] - held["x"], y + home["y"] - held["y"]), steps=2)
    assert shadow(player) == [
        (row + down, column + across) for down, across in parts(player, piece)
    ]
    player.finger_up()


def by_taps(player, piece, row, column):
    wanted = [(row + down, column + across) for down, across in parts(player, piece)]
    player.page.touchscreen.tap(*player.middle(f'[data-piece="{piece}"]'))
    player.page.touchscreen.tap(*cell(player, *wanted[len(wanted) // 2]))
    steer(player, wanted)
    player.page.touchscreen.tap(*player.middle("[data-tick]"))


def by_keys(player, piece, row, column):
    wanted = [(row + down, column + across) for down, across in parts(player, piece)]
    player.type(str(piece + 1))
    steer(player, wanted)
    player.type(["Enter"])


def steer(player, wanted):
    """Arrows make up any difference between where the shadow is and where the record has it."""
    down, across = (goal - now for goal, now in zip(wanted[0], shadow(player)[0], strict=True))
    player.type(
        ["ArrowDown"] * down
        + ["ArrowUp"] * -down
        + ["ArrowRight"] * across
        + ["ArrowLeft"] * -across
    )


def play_recorded(player, name, place, is_race=False):
    game = RECORDED[name]
    query = "&".join(f"{key}={value}" for key, value in game["options"].items())
    deal = f"#/grid?{query}&seed={game['seed']}"
    player.follow(f"{deal}&race={code_for(deal, '')}" if is_race else deal)
    for move in game["moves"].split():
        place(player, *map(int, move))
    assert player.data("score") == str(game["score"])


def open_at(player, state):
    put_grid(player.open(), state)


def is_in_view(player, selector):
    """Whether each match can be seen once all motion is over: on screen, and not covered."""
    return player.page.locator(selector).evaluate_all(
        """async (all) => {
            await Promise.allSettled(document.getAnimations().map((each) => each.finished));
            return all.length > 0 && all.every((each) => {
                const { x, y, width, height } = each.getBoundingClientRect();
                return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
            });
        }"""
    )


@pytest.mark.parametrize(
    ("size", "place"),
    [
        ((1440, 900), by_mouse),
        ((320, 568), by_finger),
        ((390, 844), by_taps),
        ((844, 390), by_keys),
    ],
    ids=["mouse", "finger", "taps", "keys"],
)
def test_each_input_plays_to_a_lockout_and_to_a_stage_win(new_player, size, place):
    player = new_player(size, touch=place in (by_finger, by_taps)).open()
    play_recorded(player, "a short loss", place)
    assert player.data("status") == "stuck"
    player.click("end")
    assert player.data("status") == "lost"
    assert is_in_view(player, "[data-cell], [data-part], .result .primary")

    play_recorded(player, "stage 1", place)
    assert player.data("status") == "won"
    assert player.has_focus(".result .primary")
    assert is_in_view(player, ".result h2, .result .primary")
    assert player.page.locator(".result").evaluate("(card) => card.scrollTop") == 0
    player.type(["Enter"])
    assert player.fragment.startswith("#/grid?mode=challenge&stage=2&seed=")


@pytest.mark.parametrize("size", [(390, 844), (320, 568), (568, 320), (844, 390)], ids=str)
def test_a_finger_reaches_every_corner(new_player, size):
    player = new_player(size, touch=True)
    open_at(player, position("", "s", "o", "t"))
    for piece, corner in enumerate([(7, 0), (7, 7), (0, 0)]):
        by_finger(player, piece, *corner)
    assert player.data("score") == "30"


def test_a_piece_grows_under_the_pointer_and_lights_what_it_would_clear(desktop):
    open_at(desktop, position("..ss", "ss"))
    grabbed = desktop.middle('[data-piece="0"] [data-part="0,1"]')
    desktop.mouse_drag(grabbed, cell(desktop, 0, 1), release=False)
    assert (shadow(desktop), desktop.page.locator("[data-clears]").count()) == ([(0, 0), (0, 1)], 4)
    desktop.page.wait_for_function("document.getAnimations().length === 0")
    held, under = (
        desktop.page.locator(each).bounding_box()
        for each in (".held .figure > :last-child", '[data-cell="0,1"]')
    )
    assert held == pytest.approx(under, abs=1.5)
    desktop.page.mouse.up()
    assert desktop.data("score", "combo", "level", "capacity") == ("470", "1", "1", "0")


def test_an_abandoned_drag_puts_the_piece_back(phone):
    open_at(phone, position("", "so"))
    start, end = phone.middle('[data-piece="0"]'), cell(phone, 4, 4)

    def lose_focus():
        phone.page.evaluate("dispatchEvent(new Event('blur'))")
        phone.finger_up()

    def return_to_dock():
        phone.finger_move(phone.middle('[data-piece="1"]'))
        phone.finger_up()

    for abandon in (phone.fingers_cancelled, lose_focus, return_to_dock):
        phone.finger_down(start)
        phone.finger_move(end)
        phone.finger_drag(phone.middle('[data-piece="1"]'), cell(phone, 2, 2), finger=1)
        assert len(shadow(phone)) == 2
        abandon()
        assert (phone.data("score"), shadow(phone)) == ("0", [])
    phone.mouse_drag(start, (-5, end[1]))
    phone.page.mouse.click(*start, button="right")
    assert (phone.data("score"), phone.page.locator("[aria-pressed=true]").count()) == ("0", 0)

    phone.finger_down(phone.middle("[data-score]"), finger=1)
    by_finger(phone, 0, 3, 3)
    assert phone.data("score") == "20"


def test_each_power_up_by_mouse(desktop):
    def kinds():
        desktop.settle()
        return desktop.page.locator("[data-cell][data-kind]").evaluate_all(
            "(all) => all.map((e) => `${e.dataset.cell} ${e.dataset.color ?? e.dataset.kind}`)"
        )

    open_at(desktop, position("so#", "t", rack=FULL_RACK))
    desktop.page.click("[data-power=eraser]")
    desktop.page.click('[data-cell="0,1"]')
    desktop.page.click("[data-power=wave]")
    desktop.page.get_by_role("button", name="blue", exact=True).click()
    desktop.page.get_by_role("button", name="green", exact=True).click()
    assert kinds() == ["0,0 green", "0,2 anchor"]
    desktop.page.hover("[data-power=rotate]")
    expect(desktop.page.locator(".turned")).to_be_visible()
    desktop.page.click("[data-power=rotate]")
    desktop.page.click('[data-cell="4,4"]')
    assert kinds() == ["0,7 green", "2,7 anchor"]
    desktop.page.click("[data-power=swap]")
    desktop.page.click('[data-piece="0"]')
    assert len(parts(desktop, 0)) > 1
    assert desktop.reload().all_data("count") == ["0"] * 4


def test_a_lockout_is_escaped_by_keys_alone(desktop):
    open_at(desktop, position(LATTICE, "t", "s s", None, rack=("eraser",)))
    desktop.type(["1", "Enter"])
    assert desktop.data("status") == "stuck"
    desktop.type(["Enter"])
    assert desktop.has_focus("[data-cell][data-hint]")
    desktop.type(["Enter"])
    assert desktop.data("status") == "playing"


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (390, 844)], ids=str)
def test_with_text_at_200_percent_all_is_reachable_with_no_sideways_scroll(new_player, size):
    player = new_player(size).open("#/grid?mode=challenge&stage=10&seed=4294967295")
    player.page.add_style_tag(content="html { font-size: 200% }")
    assert player.page.evaluate("document.documentElement.scrollWidth") == size[0]
    for selector in (
        "[data-score]",
        '[data-cell="0,0"]',
        '[data-cell="9,9"]',
        '[data-piece="0"]',
        '[data-piece="2"]',
        "[data-power=swap]",
        "[data-action=hint]",
        "[data-action=menu]",
    ):
        player.page.locator(selector).evaluate("(e) => e.scrollIntoView({ block: 'center' })")
        assert is_in_view(player, selector), selector


def test_on_a_small_phone_the_result_of_a_race_has_its_buttons_in_view(new_player):
    player = new_player((375, 667), reduced_motion="reduce").open()
    play_recorded(player, "a short loss", by_keys, is_race=True)
    player.click("end").page.wait_for_selector(".standings")
    assert is_in_view(player, ".result .choices .button")
