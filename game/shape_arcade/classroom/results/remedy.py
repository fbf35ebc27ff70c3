"""A lesson of one child's weak shapes."""

from shape_arcade.classroom.records import ALL_TASKS, Tallies, commonest
from shape_arcade.rules.pairs.lessons.plan import SHAPES, TASKS, Plan, flaw_of, most_pieces

_MOST_SHAPES = 5
_COMPANY = ("triangle", "hexagon", "square")  # if the weak shapes alone make no board


def remedy(tallies: Tallies, shown: str) -> Plan | None:
    """In the task that is shown, or else the child's worst, with what they were taken for."""
    tasks = [
        each
        for each in TASKS
        if shown in (each, ALL_TASKS) and each in tallies and tallies[each].weak_shapes
    ]
    if not tasks:
        return None
    task = min(tasks, key=lambda each: tallies[each].overall.percent)
    tally = tallies[task]
    weak = tally.weak_shapes[:_MOST_SHAPES]
    mixed = (
        shape
        for pair, _times in commonest([tally.mix_ups], 9)
        if {*pair} & {*weak}
        for shape in pair
    )
    wanted = list(dict.fromkeys((*weak, *mixed)))[:_MOST_SHAPES]
    for count in range(len(_COMPANY) + 1):
        shapes = tuple(each for each in SHAPES if each in (*wanted, *_COMPANY[:count]))
        plan = Plan(shapes, pieces=min(Plan(()).pieces, most_pieces(shapes, task)), task=task)
        if not flaw_of(plan):
            return plan
    return None
