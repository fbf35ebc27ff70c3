"""A lesson's plan in an address, read forgivingly."""

import re
from urllib.parse import urlencode

from shape_arcade.classroom import words
from shape_arcade.kit.language import _, in_turn
from shape_arcade.rules.pairs.lessons.plan import (
    BOARDS,
    PIECES,
    SHAPES,
    TASKS,
    Plan,
    flaw_of,
    most_pieces,
)
from shape_arcade.shell.address import AddressError, Query, choice_in, shortened, tidied

_OTHER_NAMES = {"trapezoid": "trapezium", "ellipse": "oval"}
_USUAL = Plan(())


def read_plan(query: Query) -> Plan:
    """It may have a flaw. Raises AddressError."""
    shapes = _shapes(",".join(value for name, value in query if name == "shapes"))
    typed_task = choice_in(query, "task", TASKS)
    task = next((each for each in TASKS if each == typed_task), _USUAL.task)
    boards = int(choice_in(query, "boards", [*map(str, BOARDS)]) or _USUAL.boards)
    enough_for_all = max(_USUAL.pieces, -(-len(shapes) // boards))
    pieces = choice_in(query, "pieces", [*map(str, PIECES)])
    return Plan(
        shapes,
        boards,
        int(pieces) if pieces else min(enough_for_all, most_pieces(shapes, task)),
        task,
        *(choice_in(query, name, ("0", "1")) == "1" for name in ("turned", "varied")),
    )


def read_sound_plan(query: Query) -> Plan:
    plan = read_plan(query)
    if problem := words.problem_with(plan, flaw_of(plan)):
        raise AddressError(problem)
    return plan


def plan_query(plan: Plan) -> list[tuple[str, str]]:
    options = {
        "shapes": ",".join(plan.shapes),
        "boards": str(plan.boards),
        "pieces": str(plan.pieces),
        "task": plan.task,
    }
    switches = {"turned": plan.is_turned, "varied": plan.is_varied}
    return [*options.items(), *((name, "1") for name, is_on in switches.items() if is_on)]


def address_of(mode: str, plan: Plan | None = None, embedded: bool = False, **more: object) -> str:
    query = [("mode", mode), *(plan_query(plan) if plan else ())]
    query += ((name, str(value)) for name, value in more.items() if value is not None)
    return f"#/pairs?{urlencode([*query, ('embed', '1')] if embedded else query, safe=',')}"


def _shapes(typed: str) -> tuple[str, ...]:
    """In one order, so that a seed deals the same however they were listed."""
    joined_up = re.sub(r"semi[\s+_-]+", "semi", typed.lower())
    names = filter(None, map(tidied, re.split(r"[\s,;+\uff0c\u3001\u060c]+", joined_up)))
    chosen = dict.fromkeys(_OTHER_NAMES.get(name, name) for name in names)
    for name in chosen:
        if name not in SHAPES:
            sentence = _(
                "This lesson names the shape “{value}”, which is not here. The shapes are: "
                "{shapes}."
            )
            raise AddressError(sentence.format(value=shortened(name), shapes=in_turn(SHAPES)))
    return tuple(each for each in SHAPES if each in chosen)
