"""Carries out tasks: each request that one yields is answered, and it then goes on."""

from collections.abc import Callable, Sequence
from functools import partial

from shape_arcade.shell.storage.outbox import Outbox
from shape_arcade.shell.storage.requests import (
    Pause,
    Read,
    Request,
    Result,
    StorageError,
    Task,
    Wait,
    Write,
)
from shape_arcade.shell.storage.rows import Batch, Failure

Callback = Callable[[], None]


class TaskRunner:
    def __init__(
        self,
        outbox: Outbox,
        soon: Callable[[Callback], None],
        on_progress: Callable[[str], None],
    ) -> None:
        self._outbox = outbox
        self._soon = soon
        self._on_progress = on_progress

    def run(
        self,
        task: Task[Result],
        on_end: Callable[[Result], None],
        on_error: Callable[[Exception], None],
        is_wanted: Callable[[], bool] = lambda: True,
    ) -> None:
        def step(resume: Callable[[], Request]) -> None:
            if not is_wanted():
                return
            try:
                request = resume()
            except StopIteration as end:
                on_end(end.value)
            except Exception as error:
                on_error(error)
            else:
                self._request(request, answer, fail)

        def answer(batches: Sequence[Batch]) -> None:
            step(partial(task.send, batches))

        def fail(failure: Failure) -> None:
            step(lambda: task.throw(StorageError(failure)))

        step(task.__next__)

    def _request(
        self,
        request: Request,
        answer: Callable[[Sequence[Batch]], None],
        fail: Callable[[Failure], None],
    ) -> None:
        def settle(failure: Failure | None) -> None:
            return fail(failure) if failure else answer(())

        match request:
            case Read(ranges):
                self._outbox.read(ranges, answer)
            case Write(changes, "save"):
                self._outbox.save(changes, lambda _: answer(()))
            case Write(changes, "try once"):
                self._outbox.try_once(changes, settle)
            case Write():
                self._outbox.erase(settle)
            case Pause(progress):
                if progress is not None:
                    self._on_progress(progress)
                self._soon(lambda: answer(()))
            case Wait(begin):
                begin(lambda: answer(()))
