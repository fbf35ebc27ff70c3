"""Finding the run that the player wants to watch: the one on screen, a kept one, or a rival's."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from urllib.parse import parse_qsl

from shape_arcade.kit.inputs import Command
from shape_arcade.kit.language import _
from shape_arcade.kit.listing import Listing
from shape_arcade.rules.interface import DAILY, Options, Seed
from shape_arcade.rules.run import DamagedLogError
from shape_arcade.shell.actions import navigation, replay_commands
from shape_arcade.shell.actions.run_links import NoReplayError, played_through
from shape_arcade.shell.model import Change, Model, Outcome, World, loading
from shape_arcade.shell.records.days import day_of_seed, seed_of
from shape_arcade.shell.records.kept_run import KeptRun
from shape_arcade.shell.records.slot import Slot, daily_slot
from shape_arcade.shell.storage.reader import Reader
from shape_arcade.shell.storage.requests import Task
from shape_arcade.shell.storage.run_records import RunSummary, deal_prefix, run_name


def obey(model: Model, command: Command, world: World) -> Change:
    match command.name:
        case "watch":
            return loading(model, _watch(model.kept, world))
        case "review":
            return loading(model, _review(model.kept, world))
        case "watch-rival" if model.race:
            return loading(model, navigation.watch(model.race.rival, world))
        case "watch-run" if model.panel:
            for run in model.panel.runs.runs:
                if run.key == command.value:
                    return loading(model, _watch_listed(run, world))
        case "watch-result":
            wanted = dict(parse_qsl(command.value))
            return loading(model, _watch_result(model.slot.listing, wanted, world))
    return Change(model)


def find_result(slot: Slot, seed: Seed, score: int, world: World) -> Task[KeptRun | None]:
    """The run of this deal that ended on that score. An unassisted one first, then the earliest."""
    reader, prefix = Reader(world.listings), deal_prefix(slot, seed)
    yield from reader.fetch(prefix)
    runs = (stored.kept for name in reader.names(prefix) for stored, _ in reader.runs(name))
    for kept in sorted(runs, key=lambda each: (each.assisted, each.played_at)):
        with suppress(DamagedLogError):  # an ending that was taken back still counts
            run = kept.run.followed_by(kept.run.moves[kept.run.cursor :])
            if run.standing.is_over and run.standing.score == score:
                return kept._replace(run=run)
    return None


def _watch(kept: KeptRun | None, world: World) -> Task[Outcome]:
    if kept is None:
        problem = _("That run has no replay: it is from before moves were kept, or was deleted.")
        return partial(_refuse, problem=problem)
    try:
        shared = yield from played_through(kept, world)
    except NoReplayError as error:
        return partial(_refuse, problem=str(error))
    return (yield from navigation.watch(shared, world))


def _review(kept: KeptRun, world: World) -> Task[Outcome]:
    show = yield from _watch(kept, world)
    review = partial(replay_commands.obey, command=Command("review"), world=world)
    return lambda model: show(model).then(review)


def _watch_listed(run: RunSummary, world: World) -> Task[Outcome]:
    reader, name = Reader(world.listings), run_name(run.ref)
    yield from reader.fetch(name)
    found = sorted(reader.runs(name), key=lambda each: run.key not in each[0].keys)
    return (yield from _watch(found[0][0].kept if found else None, world))


def _watch_result(listing: Listing, wanted: dict[str, str], world: World) -> Task[Outcome]:
    """`wanted` has a score; a seed or a day; and as many of the options as are known."""
    score, day = int(wanted.pop("score")), wanted.pop(DAILY, "")
    seed = seed_of(day) if day else int(wanted.pop("seed"))
    kept = None
    for slot in [daily_slot(listing, day)] if day else _slots_with(listing, wanted, seed):
        kept = kept or (yield from find_result(slot, seed, score, world))
    return (yield from _watch(kept, world))


def _slots_with(listing: Listing, options: Options, seed: int) -> Iterator[Slot]:
    slots = [Slot(listing, each) for each in listing.modes.slots()]
    if listing.daily and (day := day_of_seed(seed)):
        slots.append(daily_slot(listing, day))
    return (slot for slot in slots if options.items() <= slot.options.items())


def _refuse(model: Model, problem: str) -> Change:
    return Change(model.alerting(problem))
