from tools.probes import footprint

# Each round follows a link, and wins that deal four times: twenty moves.
PLAY = """async (rounds) => {
    const press = (row) => {
        const key = row.ariaKeyShortcuts;
        dispatchEvent(new KeyboardEvent("keydown", { key, code: `Digit${key}` }));
    };
    for (let round = 0; round < rounds; round++) {
        location.hash = `#/pairs?seed=${1 + (round % 2)}`;
        await new Promise((done) => addEventListener("hashchange", done, { once: true }));
        for (let run = 0; run < 4; run++) {
            document.querySelector("[data-action=restart]").click();
            for (let row; (row = document.querySelector("[data-source]")); ) {
                press(row);
                press(document.querySelector(`[data-target=${row.dataset.source}]`));
            }
        }
    }
    document.querySelector("[data-action=restart]").click();
}"""


def test_memory_listeners_and_nodes_level_off_over_2000_moves_and_100_switches(desktop):
    desktop.open().page.evaluate(PLAY, 10)
    early = footprint(desktop.page)
    desktop.page.evaluate(PLAY, 90)
    late = footprint(desktop.page)
    assert desktop.data("best") == "1000"
    assert {
        name: (early[name], late[name]) for name in early if late[name] > early[name] * 1.1
    } == {}
