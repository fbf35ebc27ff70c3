"""A search is a generator that yields after each slice of work, so that a page can draw."""

from collections.abc import Generator
from typing import TypeVar

Answer = TypeVar("Answer")


def answer_of(search: Generator[object, None, Answer]) -> Answer:
    """All at once."""
    while True:
        try:
            next(search)
        except StopIteration as end:
            answer: Answer = end.value
            return answer
