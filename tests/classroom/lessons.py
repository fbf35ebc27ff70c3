"""Playing lessons in a visit."""

import re

from shape_arcade.kit.cues import Download, Speak
from shape_arcade.kit.tree import plain_text
from tests.shell.harness import walk
from tests.shell.moves import make

CLASS = "#/pairs?mode=class"


def lesson(shapes="circle,oval,square", more=""):
    return f"#/pairs?mode=lesson&shapes={shapes}&{more}"


def shown(visit, side="source"):
    nodes = visit.nodes(f"data-{side}")
    return [
        each.attributes[f"data-{side}"] for each in nodes if "aria-disabled" not in each.attributes
    ]


def finish(visit):
    """With no mistake. Gives each board's shapes."""
    boards = []
    while shapes := shown(visit):
        boards.append(shapes)
        make(visit, " ".join(f"{each}>{each}" for each in shapes))
    return boards


def spoken(visit):
    return [cue.text for cue in visit.cues if isinstance(cue, Speak)][-1]


def open_corner(visit):
    question = plain_text(*visit.click("gate").nodes("for", "sum"))
    first, second = map(int, re.findall(r"\d+", question))
    return visit.click("answer", str(first * second))


def sit(visit, pupil, moves, shapes="circle,oval,square", task="silhouette"):
    """A child makes these moves on a lesson's first board."""
    return make(visit.go(lesson(shapes, f"task={task}")).click("pick", pupil), moves)


def table(visit):
    rows = [node for node in walk(visit.picture.tree) if node.tag == "tr"]
    return [[plain_text(cell) for cell in row.children] for row in rows]


def file_from(visit, action):
    return [cue for cue in visit.click(action).wait().cues if isinstance(cue, Download)][-1].text
