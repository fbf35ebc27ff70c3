import time

from playwright.sync_api import expect

from shape_arcade.cli.parts import load_parts
from shape_arcade.cli.single_file import build_single_file
from tests.rules.links import CHALLENGE, CLASSIC, GRID

_COPY_TO_WINDOW = "navigator.clipboard.writeText = async (text) => { window.copied = text }"


def swap(player, times=1):
    for _ in range(times):
        player.type(["n", "Enter"])
        player.settle()
    return player


def copied_by(player):
    player.page.evaluate(_COPY_TO_WINDOW)
    player.click("share").page.wait_for_function("window.copied")
    return player.page.evaluate("copied")


def test_a_replay_is_stepped_scrubbed_and_played_by_touch_and_saves_nothing(phone):
    page = phone.open(CLASSIC.watch).page
    assert phone.data("replay", "score") == ("0", "0")
    for _ in range(3):  # as quickly as a finger can
        phone.finger_tap(phone.middle("[data-action=next]"))
    assert phone.data("replay") == "3"
    box = page.locator("[data-action=seek]").bounding_box()
    start, end = ((box["x"] + box["width"] * share, box["y"] + 20) for share in (0.26, 0.74))
    phone.finger_drag(start, end)
    assert phone.data("replay") == "9"
    phone.finger_drag(phone.middle('[data-cell="3,3"]'), phone.middle('[data-cell="3,4"]'))
    assert phone.data("replay") == "9"
    phone.click("speed").click("speed").page.tap("[data-action=play-pause]")
    expect(page.locator("[data-replay]")).to_have_attribute("data-replay", "12")
    assert (phone.data("score"), phone.fragment, phone.storage) == ("3360", CLASSIC.watch, {})


def test_every_game_replays_by_keys_with_its_own_animation(desktop):
    desktop.open()
    for link in (CLASSIC, GRID, CHALLENGE):
        length = len(link.moves.split())
        assert desktop.follow(link.watch).has_focus("[data-action=play-pause]")
        desktop.type(["ArrowRight"] * length)
        assert desktop.data("replay", "score") == (str(length), str(link.score))
        desktop.type(["Home", "."])
        assert desktop.data("replay") == "1"


def test_back_and_close_both_lead_from_a_replay_to_the_run_and_leave_no_entry_behind(desktop):
    page = desktop.open("#/pairs").page
    score = swap(desktop.follow(CLASSIC.deal), 2).data("score")
    for leave in (page.go_back, lambda: desktop.click("leave"), lambda: desktop.type(["Escape"])):
        desktop.click("runs").click("watch-run")
        assert (desktop.data("replay"), "watch=" in desktop.fragment) == ("0", True)
        desktop.click("help").page.go_back()
        expect(page.get_by_role("dialog")).to_be_hidden()
        assert desktop.data("replay") == "0"
        leave()
        expect(page.locator("[data-replay]")).to_have_count(0)
        assert (desktop.data("score"), desktop.fragment) == (score, CLASSIC.deal)
    page.go_back()
    expect(page.locator("[data-game=pairs]")).to_be_visible()


def test_back_from_playing_on_returns_to_the_replay(desktop):
    desktop.open(CLASSIC.watch).click("next").click("play-from-here")
    assert desktop.data("score") == "360"
    desktop.page.go_back()
    expect(desktop.page.locator("[data-replay]")).to_be_visible()


def test_a_result_opens_its_review_and_back_returns_to_it(phone):
    phone.open("#/pairs?seed=default").type("167")
    phone.settle()
    phone.page.tap(".result [data-action=review]")
    expect(phone.page.locator("[data-note]")).to_have_count(2)
    phone.page.go_back()
    expect(phone.page.locator(".result")).to_be_visible()
    assert phone.data("status") == "lost"


def test_a_double_tap_on_replay_does_not_move_the_slider_that_appears_under_it(new_player):
    player = new_player((390, 844), touch=True, reduced_motion="reduce").open()
    player.type("1918161716")
    fill = "position: fixed; inset: 0; width: 100%; height: 100%; z-index: 9"
    player.page.add_style_tag(content=f".result [data-action=watch], .scrubber input {{ {fill} }}")
    now = time.time()
    for when in (now, now + 0.15):
        player.finger_tap((380, 400), now=when)
        expect(player.page.locator("[data-replay]")).to_be_visible()
    expect(player.page.get_by_role("slider")).to_have_value("5")  # so the second tap has landed
    assert player.data("replay") == "0"
    player.finger_tap((230, 500))
    expect(player.page.locator("[data-replay]")).to_have_attribute("data-replay", "3")


def test_a_friend_races_a_shared_run_across_a_reload_and_sends_the_answer(new_player):
    sender, friend = new_player(), new_player((390, 844), touch=True)
    target = swap(sender.open(CLASSIC.deal), 3).data("score")
    friend.page.goto(copied_by(sender).split()[-1])
    swap(friend.ready(), 2).reload()
    assert swap(friend).data("rival", "score") == (target, target)
    friend.page.tap("[data-action=race]")
    expect(friend.page.get_by_role("dialog")).to_contain_text("The race is a tie.")
    answer = copied_by(friend)
    assert answer.startswith("My answer to your ")
    sender.page.goto(answer.split()[-1])
    expect(sender.page.locator("[data-rival]")).to_have_text("0")


def test_from_the_single_file_a_run_is_copied_and_pasted(new_player, tmp_path):
    (file := tmp_path / "arcade.html").write_bytes(build_single_file(load_parts()))
    player = new_player(site=file.as_uri())
    message = copied_by(swap(player.open(CLASSIC.deal)))
    assert "file:" not in message
    player.follow("#/pairs").click("seed").page.fill("#seed", message)
    player.type(["Enter"])
    expect(player.page.locator("[data-rival]")).to_have_text("0")
    assert player.fragment == message.split()[-1]
