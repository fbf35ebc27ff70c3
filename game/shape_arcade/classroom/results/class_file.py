"""A class as a file of its own, which merges with the class on another device."""

from collections.abc import Mapping
from typing import NamedTuple

from shape_arcade.classroom import records, storage
from shape_arcade.classroom.pupils import PUPILS
from shape_arcade.classroom.records import Log
from shape_arcade.classroom.storage import EMPTY_SHELF
from shape_arcade.kit.language import _
from shape_arcade.rules.records import RecordError, as_choice, as_record
from shape_arcade.shell.model import World
from shape_arcade.shell.storage.backup import APP, BackupError, parse_file
from shape_arcade.shell.storage.reader import Reader
from shape_arcade.shell.storage.requests import Pause, Task, Write
from shape_arcade.shell.storage.rows import FORMAT, serialised

_KIND = "class"
_LARGEST = 20_000_000  # bytes


class Merged(NamedTuple):
    lessons: int  # that were added, or made longer
    names: int
    clashes: list[str]  # the pictures that have another name in the file


def export(names: Mapping[str, str], world: World) -> Task[str]:
    lines = []
    for pupil in PUPILS:
        reader, document = Reader(world.listings), storage.log_of(pupil)
        yield from reader.fetch(f"{document.name}@")
        name = {"name": names[pupil]} if pupil in names else {}
        if (log := reader.value(document)) or name:
            lines.append(f"{serialised(pupil)}:{serialised({**name, **records.encode_log(log)})}")
    head, gap = f'{{"app":"{APP}","format":{FORMAT},"kind":"{_KIND}","pupils":{{', ",\n"
    return f"{head}\n{gap.join(lines)}\n}}}}\n"


def merge(content: bytes, world: World) -> Task[Merged]:
    """All or nothing. Raises BackupError or StorageError."""
    pupils = yield from _read(content)
    shelf, lessons, names, clashes = EMPTY_SHELF, 0, 0, []
    for pupil, (name, theirs) in pupils.items():
        reader, named, logged, tallied = (
            Reader(world.listings),
            storage.name_of(pupil),
            storage.log_of(pupil),
            storage.tallies_of(pupil),
        )
        yield from reader.fetch(f"{named.name}@", f"{logged.name}@", f"{tallied.name}@")
        our_name, ours = reader.value(named).strip(), reader.value(logged)
        reader.value(tallied)  # for its versions
        shelf, log = shelf.having_read(reader), records.merged(ours, theirs)
        if gained := sum(each != ours.get(key) for key, each in log.items()):
            shelf, lessons = shelf.putting_log(pupil, log, world), lessons + gained
        if name and not our_name:
            shelf, names = shelf.putting(named, name, world), names + 1
        elif name and name.casefold() != our_name.casefold():
            clashes.append(pupil)
    yield Write(shelf.changes, "try once")
    return Merged(lessons, names, clashes)


def _read(content: bytes) -> Task[dict[str, tuple[str, Log]]]:
    if len(content) > _LARGEST:
        raise too_large()
    whole = parse_file(content, _("It is not the file of a class."), _KIND)
    found = {}
    try:
        for pupil, each in as_record(whole.get("pupils"), "pupils").items():
            record = as_record(each, "a pupil")
            found[as_choice(pupil, "a picture", PUPILS)] = (
                records.decode_name(record).strip(),
                records.decode_log(record),
            )
            yield Pause()
    except RecordError as error:
        raise BackupError(_("It is damaged ({cause}).").format(cause=error)) from None
    return found


def too_large() -> BackupError:
    return BackupError(_("It is over 20 MB, which no class’s file is."))
