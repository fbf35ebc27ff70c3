"""What a review of a run shows. It is loaded when a review is first asked for."""

from collections.abc import Callable, Generator, Sequence
from typing import Literal, NamedTuple

from shape_arcade.kit.language import _
from shape_arcade.kit.screen import Mark
from shape_arcade.kit.tree import Node
from shape_arcade.rules.interface import Move
from shape_arcade.rules.review import Judgement, accuracy, best_of, costliest

Kind = Literal["best", "costly", "fatal", "mistake"]

# The marks of the move that was made, and of the one that would have been better.
PLAYED, BETTER = "data-played", "data-better"


class Note(NamedTuple):
    position: int  # the board is shown as it was there, before the move
    kind: Kind
    sentence: str
    places: str = ""  # what the marks show, to be spoken
    marks: tuple[Mark, ...] = ()
    picture: Node | None = None  # shown beside the accuracy


class Review(NamedTuple):
    accuracy: int | None
    notes: tuple[Note, ...]
    summary: str = ""  # a sentence, in place of the accuracy


# Each `yield` ends a slice of work, and gives the position that it has reached.
Reviewing = Generator[int, None, Review]


def review_of(
    judgements: Sequence[Judgement[Move]], explain: Callable[[Judgement[Move], Kind], Note]
) -> Review:
    best, costly = best_of(judgements), costliest(judgements)
    praise = [_praise(best, explain)] if best and best not in costly else []
    return Review(accuracy(judgements), (*praise, *(explain(each, "costly") for each in costly)))


def _praise(best: Judgement[Move], explain: Callable[[Judgement[Move], Kind], Note]) -> Note:
    """It is shown alone, even in a run where every move had a better one."""
    note = explain(best._replace(better=None), "best")
    if best.better is None:
        return note
    return note._replace(sentence=_("Of all the moves, it came closest to the hint’s."))
