"""The classroom's rows, which all begin with `class/`. No backup holds them. See docs/saves.md."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from shape_arcade.classroom import records
from shape_arcade.classroom.addresses import plan_query, read_plan
from shape_arcade.classroom.pupils import PUPILS
from shape_arcade.classroom.records import Log, Tallies
from shape_arcade.rules.chance import LARGEST_SEED
from shape_arcade.rules.pairs.lessons.plan import Plan
from shape_arcade.rules.records import Record, RecordError, as_choice, as_flag, as_text, as_whole
from shape_arcade.shell.address import AddressError
from shape_arcade.shell.model import Change, Model, Outcome, Work, World
from shape_arcade.shell.storage.documents import Document, Value
from shape_arcade.shell.storage.reader import Reader
from shape_arcade.shell.storage.requests import Task, Write
from shape_arcade.shell.storage.rows import Changes, removing, row_for

NAMES, LOGS, TALLIES = "class/name/", "class/lessons/", "class/tally/"


class Turn(NamedTuple):
    """The lesson on screen, so that a reload goes on with it."""

    id: str = ""
    seed: int = 0
    pupil: str = ""
    moves: str = ""


def _decode_turn(record: Record) -> Turn:
    return Turn(
        as_text(record.get("id"), "id"),
        as_whole(record.get("seed"), "seed", LARGEST_SEED),
        as_choice(record.get("pupil"), "pupil", ("", *PUPILS)),
        as_text(record.get("moves"), "moves"),
    )


def _decode_draft(record: Record) -> Plan:
    try:
        return read_plan(parse_qsl(as_text(record.get("plan"), "plan")))
    except AddressError:
        raise RecordError("plan is not a lesson") from None


TURN = Document("class/turn", Turn(), _decode_turn, Turn._asdict)
IS_RECORDING = Document[bool](
    "class/recording",
    False,
    lambda record: as_flag(record.get("on"), "on"),
    lambda is_on: {"on": is_on},
)
DRAFT = Document[Plan](
    "class/draft",
    Plan(("circle", "triangle", "square")),
    _decode_draft,
    lambda plan: {"plan": urlencode(plan_query(plan))},
)


def name_of(pupil: str) -> Document[str]:
    return Document(NAMES + pupil, "", records.decode_name, lambda name: {"name": name})


def log_of(pupil: str) -> Document[Log]:
    return Document(LOGS + pupil, {}, records.decode_log, records.encode_log, records.merged)


def tallies_of(pupil: str) -> Document[Tallies]:
    """Made from the log, so that the table need not read thousands of lessons."""
    return Document(TALLIES + pupil, {}, records.decode_tallies, records.encode_tallies)


def names_in(reader: Reader) -> dict[str, str]:
    return {pupil: name for pupil in PUPILS if (name := reader.value(name_of(pupil)))}


class Shelf(NamedTuple):
    """The versions that a room has read or written, and its changes that are still to be saved."""

    keys: Mapping[str, tuple[str, ...]]
    changes: Changes

    def having_read(self, reader: Reader) -> "Shelf":
        read = {name: stored.keys for name, stored in reader.stored.items()}
        return self._replace(keys={**self.keys, **read})

    def putting(self, document: Document[Value], value: Value, world: World) -> "Shelf":
        name = document.name
        row = row_for(name, f"{world.now():012x}-{world.fresh_id()[:8]}", document.encode(value))
        changes = {**self.changes, **removing(self.keys.get(name, ())), row.key: row}
        return Shelf({**self.keys, name: (row.key,)}, changes)

    def putting_log(self, pupil: str, log: Log, world: World) -> "Shelf":
        shelf = self.putting(log_of(pupil), log, world)
        return shelf.putting(tallies_of(pupil), records.tallies_of(log), world)

    def erasing(self, keys: Iterable[str]) -> "Shelf":
        return self._replace(changes={**self.changes, **removing(keys)})

    @property
    def saved(self) -> "Shelf":
        return self._replace(changes={})

    @property
    def saving(self) -> tuple[Work, ...]:
        def task() -> Task[Outcome]:
            yield Write(self.changes)
            return _unchanged

        return (Work("save", task()),) if self.changes else ()


EMPTY_SHELF = Shelf({}, {})


def _unchanged(model: Model) -> Change:
    return Change(model)
