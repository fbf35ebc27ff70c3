import pytest

from tools.browser import launch
from tools.endurance import HURRY_TIMERS, play_on
from tools.probes import footprint

GAMES = ("pairs", "grid", "match")


@pytest.fixture(scope="module")
def browser(playwright):
    """With optimised WebAssembly, as this one page lives long enough to gain from it."""
    with launch(playwright) as browser:
        yield browser


def test_memory_listeners_and_nodes_level_off_over_2000_moves_and_100_switches(new_player):
    player = new_player((320, 568))
    player.page.add_init_script(HURRY_TIMERS)
    # Unpainted, as drawing without a GPU would take most of the test's time.
    player.open().page.add_style_tag(content="html { opacity: 0 }")
    play_on(player.page, GAMES, rounds=4, moves_each=20)
    early = footprint(player.page)
    play_on(player.page, GAMES, rounds=30, moves_each=20)
    late = footprint(player.page)
    assert player.page.inner_text(".gauge-moves dd") == "680"
    grown = {name: (early[name], late[name]) for name in early if late[name] > early[name] * 1.1}
    assert grown == {}
