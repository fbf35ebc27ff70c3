"""The shell's rows, in the IndexedDB database that the loader has opened."""

import json
from collections.abc import Callable, Sequence
from itertools import count

from shape_arcade.dom.browser import (
    EventTarget,
    Js,
    JsException,
    Methods,
    create_proxy,
    listen,
    loader,
    window,
)
from shape_arcade.shell.storage.rows import Changes, Failure, Range, Row

_STORE = "rows"
_LAST_CHARACTER = "\uffff"

_Database, _Transaction = Methods("IDBDatabase"), Methods("IDBTransaction")
_Store, _Channel = Methods("IDBObjectStore"), Methods("BroadcastChannel")
_new_object: Js = window.Object.new

_Done = Callable[[Failure | None], None]


class IndexedDatabase:
    def __init__(self, on_other_tab: Callable[[], None]) -> None:
        self._waiting: dict[int, _Done] = {}
        self._tickets = count()
        self._end_listener = create_proxy(self._on_end)  # one for all, as a proxy each would leak
        self._tabs = window.BroadcastChannel.new("shape-arcade")
        listen(self._tabs, "message", lambda _: on_other_tab())

    def read(
        self, ranges: Sequence[Range], done: Callable[[Sequence[Sequence[Row]] | None], None]
    ) -> None:
        requests: list[Js] = []

        def ask(store: Js) -> None:
            for prefix, after, limit, by_rank in ranges:
                keys = window.IDBKeyRange.bound(
                    after or prefix, prefix + _LAST_CHARACTER, bool(after)
                )
                source = store.index("rank") if by_rank else store
                requests.append(source.getAll(keys, limit))

        self._transact("readonly", ask, lambda failure: done(None if failure else _rows(requests)))

    def write(self, changes: Changes, done: _Done) -> None:
        def put(store: Js) -> None:
            for key, row in changes.items():
                if row is None:
                    _Store.delete(store, key)
                else:
                    _Store.put(store, _record(row))

        self._change(put, done)

    def erase(self, done: _Done) -> None:
        loader.eraseFormat1()
        self._change(lambda store: store.clear(), done)

    def format_1_text(self) -> str:
        return str(loader.format1Text())

    def _change(self, work: Callable[[Js], None], done: _Done) -> None:
        def tell_other_tabs(failure: Failure | None) -> None:
            if failure is None:
                _Channel.postMessage(self._tabs, "changed")
            done(failure)

        self._transact("readwrite", work, tell_other_tabs)

    def _transact(self, mode: str, work: Callable[[Js], None], done: _Done) -> None:
        database, transaction = loader.database, None
        if not database:
            loader.connect()
            done("blocked")
            return
        try:
            transaction = _Database.transaction(database, _STORE, mode)
            work(_Transaction.objectStore(transaction, _STORE))
            # At once, so that it is stored even if the page closes before its next task.
            _Transaction.commit(transaction)
        except JsException as error:
            if transaction:
                transaction.abort()
            done(_failure(error))
            return
        transaction.ticket = ticket = next(self._tickets)
        for ending in ("complete", "abort"):
            EventTarget.addEventListener(transaction, ending, self._end_listener)
        self._waiting[ticket] = done

    def _on_end(self, event: Js) -> None:
        transaction = event.target
        done = self._waiting.pop(transaction.ticket)
        done(None if event.type == "complete" else _failure(transaction.error))


def _record(row: Row) -> Js:
    record = _new_object()
    for name, part in zip(row._fields, row, strict=True):
        if part:
            setattr(record, name, part)
    return record


def _rows(requests: Sequence[Js]) -> list[list[Row]]:
    """As JSON, since one long text crosses the bridge far quicker than many objects."""
    found = (json.loads(window.JSON.stringify(request.result)) for request in requests)
    return [
        [Row(each["key"], str(each.get("text", "")), each.get("rank", "")) for each in rows]
        for rows in found
    ]


def _failure(error: Js) -> Failure:
    return "full" if getattr(error, "name", "") == "QuotaExceededError" else "blocked"
