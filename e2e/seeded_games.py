"""Seeded play in every mode. The same text runs on CPython and in the page, to be compared."""

import json
import random
import zlib

from shape_arcade.games import LISTINGS
from shape_arcade.kit.inputs import Activate
from shape_arcade.kit.tree import markup
from shape_arcade.rules.run import Run
from shape_arcade.shell.address import write_address
from shape_arcade.shell.records.slot import Slot, daily_slot
from shape_arcade.shell.views.panels import PANELS
from tests.shell import harness

SLOTS = [
    *(Slot(each, options) for each in LISTINGS for options in each.modes.slots()),
    *(daily_slot(each, "2027-03-09") for each in LISTINGS if each.daily),
]


def transcript():
    harness._IDS.seed(0)
    played = {f"rules {slot.name}": list(by_the_rules(slot)) for slot in SLOTS}
    shown = (slot for slot in SLOTS if int(slot.options.get("stage", 0)) % 10 == 0)
    played |= {f"shell {slot.name}": list(through_the_shell(slot)) for slot in shown}
    return json.dumps(played | {"panels": list(panels_and_backup())})


def by_the_rules(slot):
    rules, chance = slot.listing.puzzle.rules, random.Random(len(slot.name))
    run = Run.dealt(rules, slot.options, slot.first_seed or 7)
    for _ in range(25):
        if moves := rules.legal_moves(run.state):
            run = run.play(move := chance.choice(moves)).state
            yield [str(move), run.standing.score, checksum(json.dumps(rules.encode(run.state)))]


def through_the_shell(slot):
    """Views, hints and saves too."""
    chance = random.Random(len(slot.name))
    visit = harness.Visit(write_address(slot, slot.first_seed or 7, False), still=True)
    for keys in ("h", ["1", "enter"], ["2", "7"], ["enter", "arrowdown"], ["undo"], ["redo"]):
        visit.type(keys).wait()
        zones = [each.attributes["data-zone"] for each in visit.nodes("data-hint")]
        zones = zones or [each.attributes["data-zone"] for each in visit.nodes("data-zone")]
        visit.send(*map(Activate, chance.sample(zones, min(2, len(zones))))).wait()
        yield checksum(markup(visit.picture.tree))
    yield sorted(row.text for row in visit.storage.rows.values())


def panels_and_backup():
    visit = harness.Visit().type("19")
    for name in PANELS:
        yield checksum(markup(visit.click(name).wait().picture.tree))
    backup = visit.click("settings").exported()
    for encoding in ("utf-8-sig", "utf-16"):
        yield harness.Visit().importing(backup.decode().encode(encoding)).games()


def checksum(text):
    return zlib.crc32(text.encode())
