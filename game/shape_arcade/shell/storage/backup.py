"""One readable file with all that a player has: writing it, and checking one that is chosen."""

import json
from collections.abc import Iterator, Sequence

# Named so that the build keeps them: editors save files in these.
from encodings import utf_8_sig, utf_16, utf_16_be, utf_16_le, utf_32, utf_32_be, utf_32_le  # noqa: F401

from shape_arcade.kit.language import _, ngettext, number
from shape_arcade.kit.listing import Listing
from shape_arcade.rules.records import (
    Record,
    RecordError,
    as_list,
    as_record,
    as_whole,
    parse_json,
    require,
)
from shape_arcade.shell.storage import format_1
from shape_arcade.shell.storage.bundle import Bundle
from shape_arcade.shell.storage.documents import document_named
from shape_arcade.shell.storage.reader import Reader
from shape_arcade.shell.storage.requests import Pause, Task
from shape_arcade.shell.storage.rows import FORMAT, LARGEST_BACKUP, Range, serialised
from shape_arcade.shell.storage.run_records import decode_run, encode_head, encode_pages

APP = "shape-arcade"
_LARGEST_RUN_FILE = 200_000
_ROWS_PER_SLICE = 40
_DOCUMENTS = ("settings", "best/", "days/", "profile/", "slot/", "statistics/")
_LARGEST_PART = LARGEST_BACKUP * 2 // 5  # so that it still imports when saved again as UTF-16


class BackupError(ValueError):
    """The message is a sentence for the player, which names the cause."""


def export(listings: Sequence[Listing]) -> Task[tuple[list[str], str]]:
    """The files, and what to tell of damage. Only decades of play need more than one file.

    Each record is read as an import would read it, so that a damaged one cannot spoil the rest.
    """
    records: list[str] = []
    parts: list[list[str]] = [[]]
    size, count, problems = 0, 0, ""
    for prefix in (*_DOCUMENTS, "run/"):
        wanted: Range | None = Range(prefix, limit=_ROWS_PER_SLICE)
        while wanted:
            reader = Reader(listings)
            wanted = yield from _fetch_whole_records(reader, wanted)
            for line in _lines(reader, prefix):
                size += len(line)
                if size > _LARGEST_PART:
                    parts, size = [*parts, []], len(line)
                (parts[-1] if prefix == "run/" else records).append(line)
                count += prefix == "run/"
            problems = (yield from reader.finish()) or problems
            if wanted:
                sentence = ngettext(
                    "Exporting: {count} run so far.", "Exporting: {count} runs so far.", count
                )
                yield Pause(sentence.format(count=number(count)))
    return [_file([] if index else records, runs) for index, runs in enumerate(parts)], problems


def _fetch_whole_records(reader: Reader, wanted: Range) -> Task[Range | None]:
    """A batch can end among one record's versions and pages, so its last is fetched whole."""
    rest = (yield from reader.fetch(wanted))[0].rest
    if rest is None:
        return None
    last = rest.after.partition("@")[0].partition("/log-")[0]
    yield from reader.fetch(f"{last}@", f"{last}/log-")
    return rest._replace(after=f"{last}@~")


def _lines(reader: Reader, prefix: str) -> Iterator[str]:
    for name in reader.names(prefix):
        if prefix == "run/":
            for stored, _is_whole in reader.runs(name):
                kept = stored.kept
                yield serialised({**encode_head(kept), "pages": list(encode_pages(kept.run))})
            continue
        try:
            document = document_named(name, reader.listings)
        except RecordError:
            continue  # a newer release's, which that release can export
        yield f"{serialised(name)}:{serialised(document.encode(reader.value(document)))}"


def _file(records: Sequence[str], runs: Sequence[str]) -> str:
    """A line for each record, and for each run."""
    head, gap = f'{{"app":"{APP}","format":{FORMAT},', ",\n"
    return f'{head}\n"records":{{\n{gap.join(records)}\n}},\n"runs":[\n{gap.join(runs)}\n]}}\n'


def run_file(link: str) -> str:
    """For a run that is too long for a link."""
    return f"{serialised({'app': APP, 'format': FORMAT, 'link': link})}\n"


def link_in(content: bytes) -> str:
    """Empty unless it is a run's file. Raises BackupError."""
    link = _parse_backup(content).get("link") if len(content) < _LARGEST_RUN_FILE else None
    return link if isinstance(link, str) else ""


def read_backup(content: bytes, listings: Sequence[Listing]) -> Task[Bundle]:
    """All of the file is checked, or BackupError is raised."""
    bundle, name = Bundle(listings), "records"
    yield Pause(_("Reading the file."))
    backup = _parse_backup(content)
    try:
        is_first_format = as_whole(backup.get("format"), "format") == 1
        records = as_record(backup.get("records"), "records")
        runs = [] if is_first_format else as_list(backup.get("runs"), "runs")
        for index, item in enumerate([*records, *runs]):
            if index >= len(records):
                name = f"run {index - len(records) + 1}"
                _add_run(bundle, as_record(item, "a run"))
            else:
                name = str(item)
                _add_record(bundle, name, records, is_first_format)
            if index % _ROWS_PER_SLICE == _ROWS_PER_SLICE - 1:
                percent = 100 * index // (len(records) + len(runs))
                yield Pause(_("Checking the file: {percent}%.").format(percent=percent))
    except RecordError as error:
        sentence = _("“{name}” in it cannot be read ({cause}).")
        raise BackupError(sentence.format(name=name[:60], cause=error)) from None
    return bundle


def _add_record(bundle: Bundle, name: str, records: Record, is_first_format: bool) -> None:
    record = as_record(records[name], "the record")
    if is_first_format:
        require(record.get("format") == 1, "it is from a newer release")
        format_1.add_record(bundle, name, records)
    else:
        bundle.add_record(name, record)


def _add_run(bundle: Bundle, head: Record) -> None:
    kept, is_whole = decode_run(head, head.get("pages"), bundle.listings)
    bundle.runs.append(kept)
    bundle.damaged_logs += not is_whole


def _parse_backup(content: bytes) -> Record:
    return parse_file(content, _("It is not a Shape Arcade backup."))


def parse_file(content: bytes, if_foreign: str, kind: str | None = None) -> Record:
    """One of ours, and of that kind. A backup names none. Raises BackupError."""
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        raise BackupError(_("It is not UTF-8 or UTF-16 text.")) from None
    if not text.strip():
        raise BackupError(_("It is empty."))
    try:
        backup = parse_json(text)
        if not isinstance(backup, dict) or (backup.get("app"), backup.get("kind")) != (APP, kind):
            raise BackupError(if_foreign)
        if as_whole(backup.get("format"), "format") > FORMAT:
            raise BackupError(_("It is from a newer release. Update this one first."))
    except RecordError as error:
        raise BackupError(
            _("It is cut short, damaged or another kind of file ({cause}).").format(cause=error)
        ) from None
    return backup
