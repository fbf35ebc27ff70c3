"""Putting a run on screen: at the start, from an address, by a new deal, or after another tab."""

import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, cast
from urllib.parse import quote

from shape_arcade.kit.cues import Still
from shape_arcade.kit.language import _, ngettext, number
from shape_arcade.rules.chance import LARGEST_SEED
from shape_arcade.shell.actions import languages
from shape_arcade.shell.actions.play import present
from shape_arcade.shell.actions.progress import as_last_played, with_score_noted
from shape_arcade.shell.address import (
    Address,
    AddressError,
    Query,
    read_address,
    read_seed,
    shortened,
    write_address,
)
from shape_arcade.shell.messages import Navigate
from shape_arcade.shell.model import Change, Language, Model, Outcome, Stage, Work, World, loading
from shape_arcade.shell.records.kept_run import KeptRun, dealt
from shape_arcade.shell.records.slot import Slot, daily_slot
from shape_arcade.shell.storage.autosave import Saved
from shape_arcade.shell.storage.loading import Loaded, Player, Wanted, load_player, load_slot
from shape_arcade.shell.storage.reader import Reader
from shape_arcade.shell.storage.requests import Task
from shape_arcade.shell.storage.rows import checksum, row_for

if TYPE_CHECKING:
    from shape_arcade.shell.records.race import Race
    from shape_arcade.shell.records.shared_run import SharedRun

_LIKE_A_CODE = "(?=.*[a-z])[0-9][0-9a-z]{12,}"


class _Found(NamedTuple):
    player: Player
    loaded: Loaded
    saved: Saved
    problems: str
    race: "Race | None"


def start(place: Navigate, format_1_text: str, world: World) -> Task[Change]:
    language, problem = yield from languages.for_address(place.fragment, Language(), world)
    try:
        address, offer = read_address(place.fragment, world.listings), ""
        shared = yield from _run_in(address, world)
        enter = yield from _room_at(address, place, world)
    except AddressError as error:
        address, offer, shared, enter = Address(problem=str(error)), error.offer, None, None
    reader = Reader(world.listings)
    if format_1_text:
        yield from _migrate(reader, format_1_text)
    found = yield from _find(reader, address, shared, place.run_id, world)
    kept = found.loaded.run.kept
    stage = _stage_for(kept)
    model = Model(kept, None, found.loaded.records, found.player, found.saved, stage, world.today())
    found = found._replace(problems=f"{problem} {found.problems}".strip())
    change = _arrive(model._replace(language=language), address, shared, enter, found, world)
    notices = change.model.notices._replace(offer=offer)
    return change._replace(model=change.model._replace(notices=notices))


def navigate(model: Model, place: Navigate, world: World, then: Outcome = Change) -> Change:
    def task() -> Task[Outcome]:
        language, problem = yield from languages.for_address(place.fragment, model.language, world)
        go = yield from going(problem)
        if language == model.language:
            return go
        return lambda model: go(languages.reworded(model._replace(language=language)))

    def going(problem: str) -> Task[Outcome]:
        try:
            address = read_address(place.fragment, world.listings)
            shared = yield from _run_in(address, world)
            enter = yield from _room_at(address, place, world)
        except AddressError as error:
            return partial(_refuse, error=error)
        found = yield from _find(Reader(world.listings), address, shared, place.run_id, world)
        found = found._replace(problems=f"{problem} {found.problems}".strip())
        return lambda model: _arrive(model, address, shared, enter, found, world).then(then)

    return loading(model, task())


def follow_pasted(model: Model, text: str, world: World) -> Change:
    """A link, or a whole message with one in it, or else the code of a run of this deal."""
    link = re.search(r"#/\w+\?.*", text, re.DOTALL)
    deal = write_address(model.slot, model.kept.run.seed)
    fragment = link[0] if link else f"{deal}&race={quote(text, errors='replace')}"
    return navigate(model, Navigate(f"{fragment}&embed=1" if model.embedded else fragment), world)


def watch(shared: "SharedRun", world: World) -> Task[Outcome]:
    """Open a replay from within the arcade."""
    from shape_arcade.shell.actions import viewing

    found = yield from _find_run(Wanted(shared.slot), world)

    def show(model: Model) -> Change:
        kept = model.kept
        address = write_address(kept.slot, kept.run.seed, model.embedded, race=kept.rival)
        came_from = model.viewer.came_from if model.viewer else (address, kept.id)
        return viewing.begin(_holding(_leaving(model), found, world), shared, came_from)

    return show


def take_up(model: Model, kept: KeptRun, world: World, sentence: str) -> Change:
    """Leave a replay for a new run of its slot."""
    left = model.own_run
    model = _visiting(model._replace(kept=kept, viewer=None, race=None))
    return _take_slot(as_last_played(model, world), left, [left], world, sentence)


def open_run(model: Model, wanted: Wanted, world: World, sentence: str = "") -> Change:
    def task() -> Task[Outcome]:
        found = yield from _find_run(wanted, world)
        return partial(_open, found=found, world=world, sentence=sentence)

    return loading(model, task())


def open_slot(model: Model, query: str, world: World) -> Change:
    """Go to another slot of this game, as a button asks."""
    embed = "&embed=1" if model.embedded else ""
    return navigate(model, Navigate(f"#/{model.slot.listing.name}?{query}{embed}"), world)


def enter_seed(model: Model, typed: str, world: World) -> Change:
    """In this mode. A daily puzzle has one seed, so any other is played in the ordinary slot."""
    slot = model.slot.ordinary
    if "#/" in typed or re.fullmatch(_LIKE_A_CODE, typed.strip().lower()):
        return follow_pasted(model, typed, world)
    if (seed := read_seed(typed, slot.named_seeds)) is None:
        sentence = _("“{value}” is not a seed. A seed is a whole number from 0 to {most}.")
        return Change(model.alerting(sentence.format(value=shortened(typed), most=LARGEST_SEED)))
    return open_run(model, Wanted(slot, seed), world)


def resume(model: Model, world: World) -> Change:
    return (
        open_run(model, Wanted(*model.resumable.ref), world) if model.resumable else Change(model)
    )


def deal_again(model: Model, action: str, world: World) -> Change:
    """`restart` deals the same seed. `new` and `shuffle` deal the next."""
    left, slot = model.kept, model.slot
    if model.is_paused or (action == "shuffle" and left.run.standing.is_over):
        return Change(model)
    if action != "restart" and slot.day:
        return open_run(model, Wanted(slot.ordinary, world.fresh_seed()), world)
    seed = left.run.seed if action == "restart" else model.puzzle.next_seed(model.state)
    kept, race = dealt(world.new_ref(slot, seed)), model.race if action == "restart" else None
    kept = kept._replace(rival=left.rival if race else "")
    return _take_slot(model._replace(kept=kept, race=race), left, [left], world)


def catch_up(model: Model, world: World, sentence: str = "") -> Change:
    """Read everything again, and stay with the run on screen as it now is.

    With no `sentence`, it is for another tab's sake, and play here does not wait for it.
    """
    saved = model.saved

    def task() -> Task[Outcome]:
        key = next(iter(saved.run.keys), "")
        found = yield from _find_run(Wanted(*model.own_run.ref, key, saved.run.kept), world)
        return partial(apply, found)

    def apply(found: _Found, model: Model) -> Change:
        if model.saved is not saved:  # this tab has saved since, so what was read is behind
            return catch_up(model, world, sentence)
        return _caught_up(model, found, world, sentence)

    return Change(model, work=(Work("load" if sentence else "catch-up", task()),))


def _migrate(reader: Reader, text: str) -> Task[None]:
    note = row_for("migrated", checksum(text), {})
    yield from reader.fetch(note.key)
    if not reader.has(note):
        from shape_arcade.shell.storage.migration import migrate  # most starts never need it

        yield from migrate(reader, text, note)


def _run_in(address: Address, world: World) -> Task["SharedRun | None"]:
    """Raises AddressError."""
    if address.watch is None and address.race is None:
        return None
    from shape_arcade.shell.actions import run_links

    return (yield from run_links.run_in(address, world))


def _room_at(address: Address, place: Navigate, world: World) -> Task[Outcome | None]:
    """Raises AddressError."""
    if address.door is None:
        return None
    enter = cast("Callable[[Query, str, World], Task[Outcome]]", address.door.load())
    return (yield from enter(address.query, place.run_id, world))


def _refuse(model: Model, error: AddressError) -> Change:
    return Change(model.alerting(str(error), offer=error.offer))


def _find(
    reader: Reader, address: Address, shared: "SharedRun | None", run_id: str, world: World
) -> Task[_Found]:
    player = yield from load_player(reader)
    listing = address.listing or player.places.last_game(world.listings)
    slot = Slot(listing, address.options) if address.options else player.places.last_slot(listing)
    if not address.options and listing.daily and (day := player.places.last_day(listing.name)):
        daily = yield from load_slot(reader, Wanted(daily_slot(listing, day)), world.new_ref)
        # A day that is over and done with is no place to come back to.
        if day == world.today() or daily.run.kept.is_under_way:
            return (yield from _finish(reader, player, daily, world))
    wanted = Wanted(slot, address.seed, run_id)
    if shared and address.race:
        wanted = Wanted(slot, shared.timeline.seed, run_id, rival=shared.code.text)
    elif shared:  # a replay lies over its slot's own run
        wanted = Wanted(slot)
    loaded = yield from load_slot(reader, wanted, world.new_ref)
    return (yield from _finish(reader, player, loaded, world, wanted.rival))


def _find_run(wanted: Wanted, world: World) -> Task[_Found]:
    reader = Reader(world.listings)
    player = yield from load_player(reader)
    loaded = yield from load_slot(reader, wanted, world.new_ref)
    return (yield from _finish(reader, player, loaded, world))


def _finish(
    reader: Reader, player: Player, loaded: Loaded, world: World, rival: str = ""
) -> Task[_Found]:
    kept, race = loaded.run.kept, None
    if rival := rival or kept.rival:
        from shape_arcade.shell.actions import racing

        race = yield from racing.load(kept, rival, reader, world)
    problems = yield from reader.finish()
    return _Found(player, loaded, Saved(loaded.run, reader.stored), problems, race)


def _holding(model: Model, found: _Found, world: World) -> Model:
    player, loaded, saved, problems, race = found
    kept, rival = loaded.run.kept, race.rival.code.text if race else ""
    return (
        model.at_present(world)
        ._replace(
            kept=kept if kept.rival == rival else kept._replace(rival=rival),
            race=race,
            viewer=None,
            room=None,
            resumable=loaded.resumable,
            records=loaded.records,
            player=player._replace(clock=max(player.clock, model.player.clock)),
            saved=saved,
        )
        .alerting(problems)
    )


def _arrive(
    model: Model,
    address: Address,
    shared: "SharedRun | None",
    enter: Outcome | None,
    found: _Found,
    world: World,
) -> Change:
    found = found._replace(problems=f"{address.problem} {found.problems}".strip())
    model = model._replace(embedded=address.embedded)
    if enter:
        model = _holding(_leaving(model), found, world)
        model = model._replace(stage=_stage_for(model.kept), race=None, covered=False)
        return Change(model, (Still(),)).then(enter)
    if shared and address.watch:
        from shape_arcade.shell.actions import viewing

        return viewing.begin(_holding(_leaving(model), found, world), shared, None)
    return _open(model, found, world)


def _stage_for(kept: KeptRun) -> Stage:
    return Stage(kept.slot.listing.puzzle.present(kept.run.state, {}).scene)


def _leaving(model: Model) -> Model:
    """The player is going somewhere, and leaves all but a warning about storage."""
    return (model if model.notices.offers_room else model.without_alert())._replace(panel=None)


def _visiting(model: Model) -> Model:
    """A game framed in someone's page does not decide where the arcade itself opens."""
    places = model.player.places.visiting(model.slot)
    return model if model.embedded else model._replace(player=model.player._replace(places=places))


def _open(model: Model, found: _Found, world: World, sentence: str = "") -> Change:
    shown, replaced = model.own_run, found.loaded.replaced
    model = _visiting(_holding(model if sentence else _leaving(model), found, world))
    if found.loaded.has_twin:  # so that a reload opens this one of the two
        model = as_last_played(model, world)
    leaving = [replaced] if replaced else []
    # A daily puzzle has no other deal, so a new one takes the player out of its slot.
    is_from_daily = shown.slot.day and shown.slot.listing is model.slot.listing
    if is_from_daily and not model.slot.day and found.loaded.is_new:
        leaving.insert(0, shown)
    return _take_slot(model, replaced, leaving, world, sentence)


def _take_slot(
    model: Model, replaced: KeptRun | None, leaving: list[KeptRun], world: World, sentence: str = ""
) -> Change:
    """The model's run becomes its slot's own, and Resume leads to the first of those leaving."""
    if replaced and not replaced.run.standing.is_over:
        model = with_score_noted(model, replaced, world)
    left = [each for each in leaving if each.is_resumable]
    pointer = model.records.pointer.opening(model.kept.ref, *(each.ref for each in left))
    resumable = left[0] if left else model.resumable
    model = model._replace(records=model.records._replace(pointer=pointer), resumable=resumable)
    is_new = bool(left) and not (model.kept.run.has_move or model.race)
    return present(model, world, sentence or (_way_back(left[0]) if is_new else ""))


def _way_back(left: KeptRun) -> str:
    score = left.run.standing.score
    if left.slot.day:
        return ngettext(
            "A new game. Resume brings back your daily puzzle, at {score} point.",
            "A new game. Resume brings back your daily puzzle, at {score} points.",
            score,
        ).format(score=number(score))
    return ngettext(
        "A new game. Resume brings back your run of {score} point.",
        "A new game. Resume brings back your run of {score} points.",
        score,
    ).format(score=number(score))


def _caught_up(model: Model, found: _Found, world: World, sentence: str) -> Change:
    shown, run, before = model.saved.run, found.loaded.run, model
    model = _holding(model, found, world)
    if before.viewer:
        return Change(model._replace(kept=before.kept, viewer=before.viewer, race=None))
    if run.keys[:1] != shown.keys[:1]:
        was_listed = shown.kept.run.has_move and shown.kept.slot.is_listed
        if was_listed and not (run.keys and run.kept.id == shown.kept.id):
            return present(model, world, sentence or _("Your run was deleted in another tab."))
        return present(model, world, sentence or _("Caught up with another tab."))
    # The same objects, so that a search goes on and the next save has nothing to repeat.
    saved = found.saved._replace(run=shown._replace(keys=run.keys))
    best = model.best.to_beat(shown.kept.assisted)
    stage = model.stage if model.stage.is_busy else model.stage._replace(best=best)
    return Change(model._replace(kept=shown.kept, saved=saved, stage=stage, race=before.race))
