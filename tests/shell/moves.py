"""Making a move in a visit, by its text."""

from shape_arcade.kit.cells import cell_name
from shape_arcade.kit.cues import Share
from shape_arcade.kit.inputs import Activate
from shape_arcade.rules.cells import parse_cell


def make(visit, moves):
    for text in moves.split():
        if text == "hint":
            visit.type("h")
        elif text.startswith("swap:"):
            visit.click("power", "swap").send(Activate(f"dock-{int(text[-1]) - 1}"))
        elif "@" in text:
            _place(visit, int(text[0]), parse_cell(text[2:]))
        elif ">" in text:
            source, target = text.split(">")
            visit.send(Activate(f"source-{source}"), Activate(f"target-{target}"))
        else:
            visit.send(*(Activate(cell_name(parse_cell(each))) for each in text.split("-")))
        visit.wait()
    return visit


def _place(visit, key, cell):
    steps = ["arrowup"] * 9 + ["arrowleft"] * 9 + ["arrowdown"] * cell[0] + ["arrowright"] * cell[1]
    visit.type([str(key), *steps, "enter"])


def shared(visit, value=""):
    return [cue for cue in visit.click("share", value).wait().cues if isinstance(cue, Share)][-1]
