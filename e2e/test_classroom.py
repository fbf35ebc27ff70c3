import re

import pytest
from playwright.sync_api import expect

from e2e.screens import pair, pass_gate

LESSON = "#/pairs?mode=lesson&shapes=circle,oval,square&boards=1&task=silhouette"

# A device with one voice in the cloud, and perhaps one of its own.
_VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const voices = [{ name: "cloud", lang: "en-US", localService: false, default: true }];
if (%s) voices.push({ name: "own", lang: "en_GB", localService: true });
Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak: ({ text, voice }) => said.push(`${voice.name}: ${text}`),
});"""


def finish(player):
    while shapes := player.all_data("source"):
        pair(player, shapes[0], shapes[0])


@pytest.mark.parametrize("has_voice", [True, False])
def test_a_child_plays_by_touch_and_only_a_voice_on_the_device_speaks(phone, has_voice):
    phone.page.add_init_script(_VOICES % str(has_voice).lower())
    phone.open(LESSON).finger_tap(phone.middle("[data-source=oval]"))
    said = ["own: Put each shape on its silhouette.", "own: Oval"]
    assert phone.page.evaluate("said") == said * has_voice
    phone.finger_drag(phone.middle("[data-source=oval]"), phone.middle("[data-target=oval]"))
    assert sorted(phone.reload().all_data("source")) == ["circle", "square"]
    finish(phone)
    assert phone.data("status") == "won"
    assert len(phone.click("next-child").all_data("source")) == 3


def test_a_teacher_records_a_class_by_keys_and_takes_it_to_another_device(new_player):
    first, second = new_player(), new_player()
    first.open(LESSON).type(["Tab", "Enter"])
    pass_gate(first)
    first.click("record").page.go_back()
    first.click("pick")
    pair(first, "oval", "circle")
    finish(first)
    first.follow("#/pairs?mode=class").click("pupil").page.get_by_role(
        "textbox"
    ).press_sequentially("=b <b>1")
    first.type(["Escape"])
    first.click("names-in-files")
    for action in ("export-csv", "export-class"):
        with first.page.expect_download() as download:
            first.click(action)
        assert "=b <b>1" in download.value.path().read_text("utf-8")
    second.open("#/pairs?mode=class").page.set_input_files(
        "[data-action=import]", download.value.path()
    )
    expect(second.page.get_by_role("rowheader")).to_have_text("=b <b>1")
    second.click("names").page.focus("[data-action=name-cat]")
    second.type(["A", "Enter", "B"])
    assert second.page.input_value("[data-action=name-sun]") == "B"
    second.type(["Escape"])
    page = second.click("pupil").click("erase-pupil").page
    page.locator(".erasing [type=submit]").press("Enter")
    page.get_by_role("checkbox").check()
    assert page.get_by_role("rowheader", include_hidden=True).count() == 1
    page.locator(".erasing [type=submit]").press("Enter")
    expect(page.get_by_role("rowheader")).to_have_count(0)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_worksheet_and_its_answers_print_on_their_own_pages(desktop, paper):
    desktop.open("#/pairs?mode=builder&shapes=circle,oval,square,star,heart&boards=8&pieces=5")
    printed = desktop.click("worksheet").page.pdf(format=paper)
    assert len(re.findall(rb"/Type\s*/Page\b", printed)) == 4


def test_the_embed_code_plays_in_another_page_and_adds_no_history(new_player, host):
    desktop = new_player(site=host.address)
    page = desktop.open("#/pairs?mode=builder").click("embed").page
    code = page.input_value("textarea")
    host.upload({"class.html": f'<link rel="icon" href="data:,">{code}'.encode()})
    page.goto(f"{host.address}class.html")
    frame, entries = page.frame_locator("iframe"), page.evaluate("history.length")
    frame.locator("[data-action=gate]").click()
    frame.locator("[data-action=close]").click()
    expect(frame.locator("[data-source]")).to_have_count(3)
    assert page.evaluate("history.length") == entries
