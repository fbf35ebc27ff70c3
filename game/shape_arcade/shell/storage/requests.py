"""Work that waits, for storage or for its turn, is a generator that yields what it waits for."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from shape_arcade.shell.storage.rows import Batch, Changes, Failure, Range

Result = TypeVar("Result")


class StorageError(Exception):
    def __init__(self, failure: Failure) -> None:
        super().__init__(failure)
        self.failure = failure


@dataclass(frozen=True)
class Read:
    """The answer is a batch for each range."""

    ranges: Sequence[Range]


@dataclass(frozen=True)
class Write:
    """`save` is tried again until it works. The others raise StorageError if they fail."""

    changes: Changes
    how: Literal["save", "try once", "erase all"] = "save"


@dataclass(frozen=True)
class Pause:
    """Lets the page draw, and take input."""

    progress: str | None = None  # a sentence for the player; an empty one clears it


@dataclass(frozen=True)
class Wait:
    """For anything else, such as a download. `begin` is given what to call at its end."""

    begin: Callable[[Callable[[], None]], None]


Request = Read | Write | Pause | Wait
Task = Generator[Request, Sequence[Batch], Result]
