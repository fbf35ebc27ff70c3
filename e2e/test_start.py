import gzip
import io
import zipfile

import pytest
from playwright.sync_api import expect

from shape_arcade.cli.checkout import ROOT
from shape_arcade.cli.publish import publish
from tests.rules.pairs.literals import LAYOUTS
from tools.hosting import hosted
from tools.probes import run_python


def hold_back(player, pattern):
    held = []
    player.page.route(pattern, lambda route: held.append(route))
    return held


def test_a_slow_first_load_shows_the_board_and_honest_progress(phone):
    held = hold_back(phone, "**/*.wasm.bin*")
    phone.page.goto(phone.site)
    assert " ".join(phone.all_data("source")) == LAYOUTS["default"][0]
    expect(phone.page.locator("[data-source=arch]")).to_be_visible()
    drawn_at_build = phone.page.inner_html("#app").replace(' inert=""', "")

    # Everything but the interpreter itself arrives, and that is under half of the bytes.
    bar = phone.page.get_by_role("progressbar")
    phone.page.wait_for_function("document.querySelector('[role=progressbar]').ariaValueNow >= 30")
    assert int(bar.get_attribute("aria-valuenow")) < 50

    held[0].continue_()
    phone.ready()
    expect(bar).to_be_hidden()
    assert phone.page.inner_html("#app") == drawn_at_build


@pytest.mark.parametrize("reason", ["a link", "a save"])
def test_the_first_visits_board_is_hidden_when_another_is_coming(desktop, reason):
    if reason == "a save":
        desktop.open().type("19")
    hold_back(desktop, "**/*.wasm.bin*")
    desktop.page.goto(desktop.site + ("#/pairs?seed=3" if reason == "a link" else "index.html"))
    expect(desktop.page.get_by_role("progressbar")).to_be_visible()
    expect(desktop.page.locator("[data-source=arch]")).to_be_hidden()


@pytest.mark.parametrize(
    ("file", "answer", "cause"),
    [
        ("pyodide.asm.wasm", None, "pyodide.asm.wasm did not download"),
        (
            "python_stdlib.zip",
            {"status": 404},
            "python_stdlib.zip did not download. The server answered 404.",
        ),
        ("game.zip", {"body": "cut"}, "game.zip did not download. It is cut short"),
        ("pyodide.asm.js", None, "pyodide.asm.js"),
        ("core.js", None, "core.js"),
        ("pyscript.toml", {"status": 404}, "pyscript.toml"),
    ],
)
def test_a_failed_download_names_its_cause_and_retry_recovers(desktop, file, answer, cause):
    desktop.page.route(
        f"**/{file}*", lambda route: route.fulfill(**answer) if answer else route.abort()
    )
    desktop.page.goto(desktop.site)
    expect(desktop.page.get_by_role("alert")).to_contain_text(cause, timeout=30_000)
    expect(desktop.page.get_by_role("progressbar")).to_be_hidden()
    desktop.page.unroute(f"**/{file}*")
    with desktop.page.expect_navigation():
        desktop.page.get_by_role("button", name="Retry").click()
    desktop.take_problems()
    desktop.ready().type("19")
    assert desktop.data("score") == "200"


def test_a_download_that_stalls_offers_retry(desktop):
    desktop.page.clock.install()
    hold_back(desktop, "**/*.{bin,toml}*")
    desktop.page.goto(desktop.site)
    desktop.page.clock.run_for(31_000)
    expect(desktop.page.get_by_role("alert")).to_contain_text("Nothing has arrived for 30 seconds")


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("delete window.WebAssembly", "no WebAssembly"),
        ("WebAssembly.instantiateStreaming = () => Promise.reject(Error('too old'))", "too old"),
    ],
)
def test_a_browser_that_cannot_run_python_is_told_so(desktop, script, cause):
    desktop.page.add_init_script(script)
    desktop.page.goto(desktop.site)
    expect(desktop.page.get_by_role("alert")).to_contain_text(cause, timeout=30_000)
    expect(desktop.page.get_by_role("button", name="Retry")).to_be_visible()


def test_a_runtime_that_the_browser_cannot_parse_is_explained(desktop):
    body = {"body": "export default class { static # }", "content_type": "text/javascript"}
    desktop.page.route("**/pyodide.js", lambda route: route.fulfill(**body))
    desktop.page.goto(desktop.site)
    expect(desktop.page.get_by_role("alert")).to_contain_text("It needs Chrome 112")
    desktop.take_problems()


def test_a_loader_that_never_runs_leaves_a_plain_message(new_player, files):
    message = "Shape Arcade could not start. It needs JavaScript"
    page = files["index.html"].replace(b"<script>(() => {", b"<script>/* tidied */(() => {")
    with hosted({**files, "rewritten.html": page}) as address:
        player = new_player(site=address)
        player.page.goto(f"{address}rewritten.html")
        expect(player.page.get_by_text(message)).to_be_visible()
        assert "Content Security Policy" in player.take_problems()
        hold_back(player, "**/*.wasm.bin*")
        player.page.goto(address)
        expect(player.page.get_by_text(message)).to_be_hidden()


def test_the_built_page_opened_as_a_file_says_what_to_do(new_player, files, tmp_path):
    publish(files, tmp_path)
    player = new_player(site=tmp_path.as_uri())
    player.page.goto((tmp_path / "index.html").as_uri())
    expect(player.page.get_by_role("alert")).to_contain_text(
        "Serve its folder, or build the single"
    )
    player.take_problems()


def test_someone_elses_rejected_promise_is_not_a_failed_start(desktop):
    held = hold_back(desktop, "**/*.wasm.bin*")
    desktop.page.goto(desktop.site)
    desktop.page.wait_for_function("!String(fetch).includes('native')")  # Python is starting
    with desktop.page.expect_event("pageerror"):
        desktop.page.evaluate("setTimeout(() => Promise.reject(new Error('an advert')))")
    assert desktop.page.get_by_role("alert").count() == 0
    held[0].continue_()
    assert desktop.ready().take_problems() == "page error: an advert"


def test_the_boss_key_works_while_the_game_loads_and_outlives_a_reload(phone):
    cover, held = phone.page.locator("[data-boss]"), hold_back(phone, "**/*.wasm.bin*")
    phone.page.goto(phone.site)
    phone.page.tap("[data-action=boss]")
    expect(cover).to_be_visible()
    phone.keydown(key="и", code="KeyB")
    expect(cover).to_be_hidden()
    phone.type("b")
    with phone.page.expect_request("**/*.wasm.bin*"):
        phone.page.reload()
    expect(cover).to_be_visible()
    assert phone.page.title() == "Quarterly summary"
    held[-1].continue_()
    phone.ready().type("19")
    expect(cover).to_be_visible()
    phone.type("b")
    assert (phone.data("score"), phone.page.title()) == ("0", "Shape Matching · Shape Arcade")
    expect(cover).to_be_hidden()


def test_a_python_error_at_the_start_is_named(new_player, files):
    page = files["index.html"].replace(b"\nmain()\n", b"\nraise LookupError('on purpose')\n")
    with hosted({**files, "index.html": page}) as address:
        player = new_player(site=address)
        player.page.goto(address)
        expect(player.page.get_by_role("alert")).to_contain_text(
            "LookupError: on purpose", timeout=30_000
        )
        assert "Traceback" in player.take_problems()


def test_the_policy_refuses_other_origins_and_the_tests_notice(desktop):
    with hosted({"index.html": b'<link rel="icon" href="data:,">'}) as elsewhere:
        assert desktop.open().page.evaluate(
            "(url) => fetch(url, {mode: 'no-cors'}).then(() => false, () => true)", elsewhere
        )
        assert "Content Security Policy" in desktop.take_problems()
        desktop.page.goto(elsewhere + "#")
        assert "request to another origin" in desktop.take_problems()


def test_the_page_runs_the_checkouts_own_files_through_pyscript(desktop, files):
    archived = zipfile.ZipFile(io.BytesIO(gzip.decompress(files["game.zip.bin"]))).namelist()
    archived.remove("qrcodegen.pyc")
    assert sorted(archived) == sorted(
        f"{path.relative_to(ROOT / 'game').as_posix()}c"
        for path in ROOT.glob("game/**/*.py")
        if not {"cli", "library", "gym", "__main__.py"} & set(path.relative_to(ROOT).parts)
    )
    answer = run_python(
        desktop.open().page,
        "import pyscript, sys\n"
        "pyscript.config['name'] + ' ' + sys.modules['shape_arcade.rules.pairs.game'].__file__",
    )
    assert answer == "Shape Arcade /home/pyodide/game.zip/shape_arcade/rules/pairs/game.pyc"


def test_the_site_carries_the_runtimes_licences(files):
    notices = files["licences.txt"].decode()
    for words in (
        "@pyscript/core 0.7.31",
        "This copy of Pyodide 314.0.7 is modified",
        "https://github.com/pyodide/pyodide/tree/314.0.7",
        "Apache License",
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        *(f"{name}, inside Pyodide" for name in ("zstd", "libffi", "expat", "hiwire")),
    ):
        assert words in notices
    _, *sections = notices.split("=" * 80)
    assert [each for each in sections if "\n\n" not in each.strip()] == [], "a heading has no text"


def test_the_checkouts_own_page_says_which_command_to_run(new_player):
    player = new_player(site=ROOT.as_uri())
    player.page.goto((ROOT / "index.html").as_uri())
    assert player.page.inner_text("body").split()[-2:] == ["python3", "dev.py"]
