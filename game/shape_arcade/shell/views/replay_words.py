"""What the status line says in a replay and a review."""

from typing import TYPE_CHECKING

from shape_arcade.kit.language import N_, _, as_sentence, ngettext, number
from shape_arcade.kit.status import StatusMessage
from shape_arcade.shell.model import Viewer

if TYPE_CHECKING:
    from shape_arcade.kit.review import Review

_TITLES = {
    "best": N_("Move {move} was the best."),
    "costly": N_("Move {move} was costly."),
    "fatal": N_("Move {move} lost the run."),
    "mistake": N_("Move {move} was a mistake."),
}


def opening(viewer: Viewer) -> StatusMessage:
    if viewer.is_veiled:
        warning = _("You have not finished this daily puzzle, and watching would show you moves.")
        return StatusMessage(warning, "tip")
    run = viewer.run
    sentence = ngettext(
        "A replay of {moves} move, for {score} points.",
        "A replay of {moves} moves, for {score} points.",
        run.length,
    )
    return StatusMessage(sentence.format(moves=number(run.length), score=number(run.score)))


def place(viewer: Viewer) -> StatusMessage:
    run, position = viewer.run, viewer.position
    if position in run.highs:
        sentence = _("Move {move} of {last}, a big one: {gain} points, which makes {score}.")
    elif position:
        sentence = _("Move {move} of {last}, at {score} points.")
    else:
        sentence = _("The deal, before the first move.")
    scores = run.timeline.scores
    figures = position, run.length, scores[position], scores[position] - scores[position - 1]
    holes = dict(zip(("move", "last", "score", "gain"), map(number, figures), strict=True))
    return StatusMessage(sentence.format_map(holes))


def after_move(viewer: Viewer, text: str, told: StatusMessage | None) -> StatusMessage:
    """`told` is what the game itself says of the move."""
    if told is None:
        return place(viewer)
    spoken = _("Move {move}: {text}.").format(move=number(viewer.position), text=text)
    return told._replace(unseen=f"{spoken} {told.unseen}".strip(), is_delayed=False)


def reviewing() -> StatusMessage:
    return StatusMessage(_("Going through each move, by what could be seen."))


def headline(review: "Review") -> str:
    if review.accuracy is None:
        return review.summary or _("Nothing to judge")
    return _("Accuracy {percent}%").format(percent=review.accuracy)


def note_title(review: "Review", index: int) -> str:
    shown = review.notes[index]
    return _(_TITLES[shown.kind]).format(move=number(shown.position + 1))


def note(review: "Review", index: int, is_first: bool = False) -> StatusMessage:
    if not review.notes:
        return StatusMessage(as_sentence(headline(review)), "good")
    shown = review.notes[index]
    spoken = f"{as_sentence(headline(review))} {shown.places}" if is_first else shown.places
    text = f"{note_title(review, index)} {shown.sentence}"
    return StatusMessage(text, "good" if shown.kind == "best" else "tip", spoken)
