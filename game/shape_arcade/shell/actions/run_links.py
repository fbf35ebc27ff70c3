"""From a link's code to a run that is played through, and from a kept run to its code."""

from shape_arcade.kit.language import N_, _, number
from shape_arcade.rules.interface import IllegalMove, Seed
from shape_arcade.rules.run_code import (
    MOST_MOVES,
    Cause,
    Code,
    CodeError,
    Deal,
    read_code,
    write_code,
)
from shape_arcade.rules.timeline import numbers_of, trace
from shape_arcade.shell.address import Address, AddressError, write_address
from shape_arcade.shell.model import World
from shape_arcade.shell.records.kept_run import KeptRun
from shape_arcade.shell.records.shared_run import SharedRun, shared_run
from shape_arcade.shell.records.slot import Slot
from shape_arcade.shell.storage.requests import Pause, Task

SLICE_MS = 20
_LONG_RUN = 1000  # moves, for which progress is shown

_CAUSES: dict[Cause, str] = {
    "cut short": N_("This link is cut short, so its run cannot be read. Ask for it again."),
    "changed": N_("The run in this link has been changed or damaged, so it cannot be read."),
    "for another deal": N_("The run in this link is for another deal than the link names."),
    "from a newer release": N_("The run in this link is from a newer release. Update this one."),
    "too long": N_("The run in this link has over {most} moves, which is the limit."),
}

_last_played: dict[str, SharedRun] = {}  # as a race is read again whenever another tab writes


class NoReplayError(ValueError):
    """The message is for the player."""


def run_in(address: Address, world: World) -> Task[SharedRun]:
    """Raises AddressError."""
    if address.listing is None or address.options is None:
        raise AddressError(_("This link has a run, but names no game."))
    slot = Slot(address.listing, address.options)
    seed = slot.first_seed if address.seed is None else address.seed
    if seed is None:
        raise AddressError(_("This link has a run, but not the seed of its deal."))
    offer = write_address(slot, seed, address.embedded)
    if address.watch is not None and address.race is not None:
        raise AddressError(_("This link has both watch and race, but can be only one."), offer)
    if not slot.keeps_score:
        raise AddressError(_("This link has a run, but this mode has no replays or races."), offer)
    try:
        return (yield from read_run(slot, seed, address.watch or address.race or "", world))
    except CodeError as error:
        raise AddressError(_(_CAUSES[error.cause]).format(most=number(MOST_MOVES)), offer) from None


def read_run(slot: Slot, seed: Seed, typed: str, world: World) -> Task[SharedRun]:
    """Raises CodeError."""
    code = read_code(_deal(slot, seed), typed)
    if (shared := (yield from _played(slot, seed, code, world))) is None:
        raise CodeError("changed")
    return shared


def code_of(kept: KeptRun) -> Code:
    """Raises NoReplayError."""
    if kept.run.origins:
        raise NoReplayError(
            _("This run has no replay: it began before moves were kept, or has lost them.")
        )
    try:
        return write_code(_deal(kept.slot, kept.run.seed), numbers_of(kept.run), kept.assisted)
    except CodeError:
        sentence = _("This run has no replay, as it has over {most} moves.")
        raise NoReplayError(sentence.format(most=number(MOST_MOVES))) from None
    except IllegalMove:
        raise _damaged() from None


def played_through(kept: KeptRun, world: World) -> Task[SharedRun]:
    """Raises NoReplayError."""
    shared = yield from _played(kept.slot, kept.run.seed, code_of(kept), world)
    if shared is None or shared.timeline.end != kept.run.state:
        raise _damaged()
    return shared


def _damaged() -> NoReplayError:
    return NoReplayError(_("This run has no replay, as its earlier moves are damaged."))


def _deal(slot: Slot, seed: Seed) -> Deal:
    return Deal(slot.listing.name, slot.options, seed)


def _played(slot: Slot, seed: Seed, code: Code, world: World) -> Task[SharedRun | None]:
    """None if the rules refuse a move."""
    key = f"{slot.name}/{seed}/{code.text}"
    if key in _last_played:
        return _last_played[key]
    tracing = trace(slot.listing.puzzle.rules, slot.options, seed, code.numbers)
    count, paused_at = len(code.numbers), world.now()
    is_long = count > _LONG_RUN
    try:
        while True:
            position = next(tracing)
            if abs(world.now() - paused_at) >= SLICE_MS:
                progress = _("Reading the run: {percent}%.").format(
                    percent=10 * position // count * 10
                )
                yield Pause(progress if is_long else None)
                paused_at = world.now()
    except StopIteration as end:
        shared = shared_run(slot, code, end.value)
    except IllegalMove:
        shared = None
    if is_long:
        yield Pause("")
    if shared is None:
        return None
    _last_played.clear()
    _last_played[key] = shared
    return shared
