import io
import shutil
import zipfile

import pytest
from playwright.sync_api import sync_playwright

from e2e.host import Host
from e2e.player import Player
from shape_arcade.cli.checkout import ROOT
from shape_arcade.cli.parts import load_parts
from shape_arcade.cli.site import build_site
from tools.browser import launch
from tools.hosting import hosted

# A test's page is too short-lived to gain from optimised WebAssembly or a drawn toolbar, and
# making them would take half of the processor time.
_THRIFT = (
    "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up",
    "--disable-features=InitialWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton",
)
_PLAYERS = pytest.StashKey[list]()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return launch(playwright, *_THRIFT)


@pytest.fixture(scope="session")
def files():
    """With no service worker, which would answer in place of a test's own routes."""
    return build_site(is_published=False)


@pytest.fixture(scope="session")
def site(files):
    with hosted(files) as address:
        yield address


@pytest.fixture(scope="session")
def old():
    return build_site(version="1.9.0")


@pytest.fixture(scope="session")
def new():
    """Its Python differs from the old release's by one word, and not in length."""
    parts, game = dict(load_parts()), io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(parts["game.zip"])) as source,
        zipfile.ZipFile(game, "w") as edited,
    ):
        for entry in source.infolist():
            edited.writestr(entry, source.read(entry).replace(b"Shape Matching", b"Shape Marching"))
    return build_site({**parts, "game.zip": game.getvalue()}, version="1.10.0")


@pytest.fixture
def host(old):
    host = Host()
    host.upload(old)
    yield host
    host.stop()


@pytest.fixture
def new_player(browser, site, request):
    """Makes players, each with storage of their own and no page open yet."""
    players = request.node.stash.setdefault(_PLAYERS, [])

    def make(size=(1440, 900), *, touch=False, site=site, **options):
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(
            viewport=viewport, has_touch=touch, is_mobile=touch, **options
        )
        players.append(Player(context.new_page(), site))
        return players[-1]

    yield make
    for player in players:
        player.page.context.close()


@pytest.fixture
def checkout(tmp_path, files):
    """`files` has filled the caches, which the copy takes along to save time."""
    copy = tmp_path / "my checkout (1)"
    for folder in ("game", "static", "tools", ".cache/compiled"):
        shutil.copytree(ROOT / folder, copy / folder, symlinks=True)
    for file in (
        "dev.py",
        "index.html",
        "pyscript.toml",
        "pyproject.toml",
        "README.md",
        ".gitignore",
    ):
        shutil.copy(ROOT / file, copy)
    return copy


@pytest.fixture
def desktop(new_player):
    return new_player()


@pytest.fixture
def phone(new_player):
    return new_player((390, 844), touch=True)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A page error, or a request to another origin, fails the test that caused it."""
    result = yield
    for player in item.stash.get(_PLAYERS, []):
        player.page.evaluate("0")  # lets events that are on their way arrive
        assert player.problems == []
    return result
