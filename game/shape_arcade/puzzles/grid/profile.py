"""What outlasts a run: medals, stages, unlocks, top tens, and which tips have been shown."""

from collections.abc import Collection
from typing import NamedTuple

from shape_arcade.kit.profile import Context
from shape_arcade.rules.chance import LARGEST_SEED
from shape_arcade.rules.grid.scoring import MEDALS
from shape_arcade.rules.grid.setups import DIFFICULTIES, STAGE_UNLOCKS, STAGES, setup_for
from shape_arcade.rules.grid.state import State
from shape_arcade.rules.interface import Options
from shape_arcade.rules.records import (
    Choice,
    Record,
    as_choice,
    as_flag,
    as_list,
    as_record,
    as_text,
    as_whole,
)

TABLE_LENGTH = 10


class Table(NamedTuple):
    """One top ten."""

    mode: str
    size: int
    stage: int = 0  # also 0 for the stages of save format 1, which did not say
    assisted: bool = False


class Entry(NamedTuple):
    """A finished run."""

    table: Table
    score: int
    seed: int
    pieces: int
    finished_at: int = 0  # milliseconds since 1970

    @property
    def identity(self) -> "Entry":
        """The same ending, reached again through undo and redo, is one entry."""
        return self._replace(finished_at=0)


class Profile(NamedTuple):
    medals: frozenset[str] = frozenset()
    stages_won: frozenset[int] = frozenset()
    unlocks: frozenset[str] = frozenset()
    tips_seen: frozenset[str] = frozenset()
    entries: tuple[Entry, ...] = ()  # the best first

    def ranking(self, table: Table) -> list[Entry]:
        return [entry for entry in self.entries if entry.table == table]

    def rank(self, entry: Entry) -> int | None:
        identities = [each.identity for each in self.ranking(entry.table)]
        return identities.index(entry.identity) + 1 if entry.identity in identities else None

    def is_open(self, stage: int) -> bool:
        return stage == 1 or not self.stages_won.isdisjoint((stage - 1, stage))


def profile_in(context: Context) -> Profile:
    return context.profile if isinstance(context.profile, Profile) else Profile()


def table_for(options: Options, assisted: bool = False) -> Table:
    return Table(options["mode"], setup_for(options).size, int(options.get("stage", 0)), assisted)


def entry_for(state: State, context: Context, now: int = 0) -> Entry:
    table = table_for(context.options, context.assisted)
    return Entry(table, state.tally.score, state.seed, state.tally.pieces, now)


def achieved(state: State, context: Context, now: int) -> Profile:
    """All that this run has earned so far."""
    won = [int(context.options["stage"])] if state.outcome == "won" else []
    return Profile(
        medals=frozenset() if context.assisted else state.medals,
        stages_won=frozenset(won),
        unlocks=frozenset(STAGE_UNLOCKS[stage] for stage in won if stage in STAGE_UNLOCKS),
        entries=(entry_for(state, context, now),) if state.is_over else (),
    )


def merge(first: Profile, second: Profile) -> Profile:
    return Profile(
        first.medals | second.medals,
        first.stages_won | second.stages_won,
        first.unlocks | second.unlocks,
        first.tips_seen | second.tips_seen,
        _ranked(first.entries + second.entries) if second.entries else first.entries,
    )


def _ranked(entries: Collection[Entry]) -> tuple[Entry, ...]:
    # A run that has since told its stage is no longer among those that did not.
    told = {
        each.identity._replace(table=each.table._replace(stage=0))
        for each in entries
        if each.table.stage
    }
    tables: dict[Table, dict[Entry, Entry]] = {}
    for entry in sorted(entries, key=lambda each: (-each.score, each.finished_at, each)):
        table = tables.setdefault(entry.table, {})
        if len(table) < TABLE_LENGTH and entry.identity not in told:
            table.setdefault(entry.identity, entry)
    return tuple(entry for key in sorted(tables) for entry in tables[key].values())


def encode(profile: Profile) -> Record:
    return {
        "medals": sorted(profile.medals),
        "stages_won": sorted(profile.stages_won),
        "unlocks": sorted(profile.unlocks),
        "tips_seen": sorted(profile.tips_seen),
        "entries": [_encode_entry(entry) for entry in profile.entries],
    }


def decode(record: Record) -> Profile:
    def chosen(key: str, choices: Collection[Choice]) -> frozenset[Choice]:
        return frozenset(as_choice(each, key, choices) for each in as_list(record.get(key), key))

    entries = as_list(record.get("entries"), "entries")
    tips = as_list(record.get("tips_seen"), "tips_seen")
    return Profile(
        chosen("medals", MEDALS),
        chosen("stages_won", STAGES),
        chosen("unlocks", STAGE_UNLOCKS.values()),
        frozenset(as_text(tip, "a tip") for tip in tips),
        _ranked([_entry(as_record(each, "an entry")) for each in entries]),
    )


def _encode_entry(entry: Entry) -> Record:
    fields = entry._asdict()
    return {**fields.pop("table")._asdict(), **fields}


def _entry(record: Record) -> Entry:
    table = Table(
        as_choice(record.get("mode"), "mode", ("standard", "fusion", "challenge")),
        as_choice(record.get("size"), "size", DIFFICULTIES),
        as_whole(record.get("stage", 0), "stage", max(STAGES)),
        as_flag(record.get("assisted"), "assisted"),
    )
    return Entry(
        table,
        as_whole(record.get("score"), "score"),
        as_whole(record.get("seed"), "seed", LARGEST_SEED),
        as_whole(record.get("pieces"), "pieces"),
        as_whole(record.get("finished_at"), "finished_at"),
    )
