"""The names of shapes and tasks, and why a plan cannot be played."""

from shape_arcade.kit.language import N_, NP_, _, listed, ngettext, number
from shape_arcade.puzzles.pairs import words as pairs_words
from shape_arcade.rules.pairs.lessons.plan import SIDES, Flaw, Plan, Task, most_pieces

TASK_NAMES: dict[Task, str] = {
    "silhouette": N_("Silhouette"),
    "name": NP_("a task", "Name"),
    "sides": N_("Sides"),
}

_NAMES = {
    **pairs_words.NAMES,
    **pairs_words.TOYS,
    "oval": N_("Oval"),
    "semicircle": N_("Semicircle"),
    "rectangle": N_("Rectangle"),
    "rhombus": N_("Rhombus"),
    # Translators: the shape with one pair of parallel sides, a trapezoid in American English.
    "trapezium": N_("Trapezium"),
    "parallelogram": N_("Parallelogram"),
    "pentagon": N_("Pentagon"),
    "octagon": N_("Octagon"),
}
# For a screen reader, when the name is the answer.
_DESCRIPTIONS = {
    "circle": N_("perfectly round"),
    "oval": N_("round, and longer one way"),
    "semicircle": N_("one straight side and one curved side"),
    "square": N_("four equal sides and four right angles"),
    "rectangle": N_("two long sides, two short sides and four right angles"),
    "rhombus": N_("four equal sides and no right angle"),
    "trapezium": N_("four sides, of which only two are parallel"),
    "parallelogram": N_("two long sides, two short sides and no right angle"),
    "star": N_("five sharp points"),
    "heart": N_("two bumps and a point"),
}


def shape_name(shape: str) -> str:
    return _(_NAMES[shape])


def sides_of(shape: str) -> str:
    count = SIDES[shape]
    return ngettext("{count} side", "{count} sides", count).format(count=number(count))


def description_of(shape: str) -> str:
    if shape in _DESCRIPTIONS:
        return _(_DESCRIPTIONS[shape])
    return (
        sides_of(shape)
        if shape in ("triangle", "pentagon", "hexagon", "octagon")
        else shape_name(shape)
    )


def problem_with(plan: Plan, flaw: Flaw | None) -> str:
    if flaw is None:
        return ""
    match flaw.kind:
        case "too few":
            sentence = _("There are too few shapes: a lesson needs at least two different ones.")
        case "no sides":
            sentence = _(
                "The task of counting sides takes only shapes with a few straight sides. "
                "It does not fit: {shapes}."
            )
        case "no partner" if plan.task == "sides":
            sentence = _(
                "These all have the same number of sides: {shapes}. Add a shape that has another."
            )
        case "no partner":
            sentence = _(
                "In this task, every other shape could be a right answer for: {shapes}. "
                "Add a shape that is quite different."
            )
        case "too many pieces":
            sentence = _(
                "With these shapes and this task, the most pieces on a board is {most}, not "
                "{pieces}."
            )
    most = most_pieces(plan.shapes, plan.task)
    return sentence.format(
        shapes=listed(map(shape_name, flaw.shapes)), most=most, pieces=plan.pieces
    )
