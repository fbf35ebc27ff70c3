"""What a move does to the facts beside its run, and to the player's records."""

from shape_arcade.kit.language import _
from shape_arcade.kit.listing import GameState
from shape_arcade.kit.status import StatusMessage
from shape_arcade.shell.actions import dailies
from shape_arcade.shell.mixer import pace_after
from shape_arcade.shell.model import Change, Model, World
from shape_arcade.shell.records.best import Best
from shape_arcade.shell.records.daily_results import MonthOfResults
from shape_arcade.shell.records.kept_run import GameRun, KeptRun

# A longer gap between two moves is a break, not time played.
_LONGEST_THOUGHT_MS = 60_000


def advance(
    model: Model, run: GameRun, world: World, *, departs: bool = False, is_help: bool = False
) -> Change:
    """`departs` says that the move gave up some that undo had taken back."""
    before, now = model.kept, world.now()
    gap, is_over = now - model.stage.active_at, run.standing.is_over
    becomes_assisted = (departs or is_help) and before.may_become_assisted
    kept = before._replace(
        assisted=before.assisted or becomes_assisted,
        is_warned=False,  # or one slip, long after, would take a hint
        played_ms=before.played_ms + max(0, min(gap, _LONGEST_THOUGHT_MS)),
    )
    pace = pace_after(model.stage.pace, gap)
    stage = model.stage._replace(active_at=now, pace=pace, owes_ending=is_over)
    if becomes_assisted:
        kept = kept._replace(record_score=0)
        stage = stage._replace(best=model.best.assisted, is_leading=False)
    model = _counted(moved_to(model._replace(kept=kept, stage=stage), run, world), world)
    change = Change(model)
    if is_over:
        change = dailies.finish(with_score_noted(model, model.kept, world), world)
    if run is not before.run:
        change = change.then(lambda model: record(model, before.run.state, now))
    # Help has something to say, and the player knew its price.
    if becomes_assisted and not is_help and run.standing.status == "playing":
        news = StatusMessage(_("This run is now assisted, with a best of its own."), "tip")
        return change._replace(model=change.model.adding(news))
    return change


def moved_to(model: Model, run: GameRun, world: World) -> Model:
    """The same run, at another point. It is now the last played, and its slot's own."""
    model = as_last_played(model.at_present(world), world)
    kept, records = model.kept._replace(run=run, played_on=model.today), model.records
    if records.pointer.current != kept.ref:
        records = records._replace(pointer=records.pointer.opening(kept.ref))
    score = run.standing.score
    if score <= model.best.to_beat(kept.assisted):
        return model._replace(kept=kept, records=records)
    best = Best(assisted=score) if kept.assisted else Best(score)
    model = model._replace(kept=kept._replace(record_score=score), records=records)
    if day := kept.slot.day:
        return dailies.with_month(model, MonthOfResults(bests={day: best}))
    return model._replace(records=records._replace(best=records.best.merged(best)))


def as_last_played(model: Model, world: World) -> Model:
    """Whatever the device's clock says."""
    clock = max(world.now(), model.player.clock + 1, model.kept.played_at + 1)
    player, kept = model.player._replace(clock=clock), model.kept._replace(played_at=clock)
    return model._replace(player=player, kept=kept)


def with_score_noted(model: Model, kept: KeptRun, world: World) -> Model:
    """A run joins the recent scores when it ends, or when another takes its place."""
    if not (kept.started_on and kept.slot.keeps_score):
        return model
    statistics = model.records.statistics.noting(kept.id, kept.run.standing.score, world.now())
    return model._replace(records=model.records._replace(statistics=statistics))


def record(model: Model, before: GameState, now: int) -> Change:
    profile, awards, message, cues = model.puzzle.record(before, model.state, model.context, now)
    if profile != model.records.profile:
        model = model._replace(records=model.records._replace(profile=profile))
    if not awards <= model.kept.awards:
        model = model._replace(kept=model.kept._replace(awards=model.kept.awards | awards))
    return Change(model.adding(message), cues)


def _counted(model: Model, world: World) -> Model:
    kept, player, statistics = model.kept, model.player, model.records.statistics
    standing = kept.run.standing
    if not kept.started_on and (standing.moves or standing.is_over):
        model = dailies.with_effort(model, tries=1)
        kept = kept._replace(started_on=model.today)
        player = player._replace(device=player.device or world.fresh_id())
        statistics = statistics.counting_run(player.device)
    if standing.feat > statistics.feat and not kept.assisted:
        statistics = statistics._replace(feat=standing.feat)
    records = model.records._replace(statistics=statistics)
    return model._replace(kept=kept, player=player, records=records)
