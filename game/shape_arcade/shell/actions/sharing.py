"""Sharing a score, with a link that carries its run."""

from functools import partial

from shape_arcade.kit.cues import Download, Share
from shape_arcade.kit.language import _, ngettext, number
from shape_arcade.kit.stars import MOST_STARS
from shape_arcade.kit.status import StatusMessage
from shape_arcade.kit.story import SQUARES
from shape_arcade.shell.actions.replays import find_result
from shape_arcade.shell.actions.run_links import NoReplayError, code_of
from shape_arcade.shell.address import write_address
from shape_arcade.shell.model import Change, Model, Outcome, Panel, World, loading
from shape_arcade.shell.records.daily_results import Details
from shape_arcade.shell.records.kept_run import KeptRun
from shape_arcade.shell.storage.requests import Task
from shape_arcade.shell.views.labels import points, seed_label, slot_label
from shape_arcade.shell.views.long_run import LONGEST_IN_A_LINK


def share(model: Model, world: World, is_answer: bool) -> Change:
    race = model.race
    if is_answer and race and race.own and race.is_past_line(model.kept.run):
        # Only the moves that decided the race.
        at_line = race.own.run_at(race.own.paces.index((race.finish_line or 0) + 1) - 1)
        return _share(model, model.kept._replace(run=at_line))
    result = model.records.month.results.get(model.slot.day)
    if model.viewer or not result or model.race or _is_days_result(model):
        return _share(model, model.kept)

    def task() -> Task[Outcome]:
        """The text is of the day's result, and so is the run in its link."""
        kept = yield from find_result(model.slot, model.kept.run.seed, result.score, world)
        return partial(_share, kept=kept)

    return loading(model, task())


def share_score_only(model: Model) -> Change:
    return _share(model._replace(panel=None), None)


def save_run(model: Model) -> Change:
    from shape_arcade.shell.storage.backup import run_file

    link = model.panel.link if model.panel else ""
    news = _("The run is saved as a file. Your friend opens it under “Play a seed”.")
    model = model._replace(panel=None).saying(StatusMessage(news, "good"))
    return Change(model, (Download("shape-arcade-run.json", run_file(link)),) if link else ())


def _share(model: Model, kept: KeptRun | None) -> Change:
    """With no run, or one that has no replay, the link is to the bare deal."""
    code, problem = model.viewer.run.code.text if model.viewer and kept else "", ""
    try:
        code = code_of(kept).text if kept and kept.run.cursor else code
    except NoReplayError as error:
        problem = "" if kept and kept.run.origins else str(error)
    address = write_address(model.slot, model.kept.run.seed, race=code)
    if len(code) > LONGEST_IN_A_LINK:
        return Change(model._replace(panel=Panel("long-run", link=address)))
    how_to_paste = _("To race it, paste all of this under “Play a seed”.") if code else ""
    cue = Share(_days_result(model) or _score(model, kept or model.kept), address, how_to_paste)
    return Change(model.alerting(problem), (cue,))


def _is_days_result(model: Model) -> bool:
    result, standing = model.records.month.results.get(model.slot.day), model.kept.run.standing
    is_same = result and (result.score, result.moves) == (standing.score, standing.moves)
    return bool(is_same and standing.is_over and not model.kept.assisted)


def copied(model: Model, text: str, has_worked: bool) -> Change:
    if not has_worked:
        sentence = _("The browser would not copy it. Select and copy this: {text}")
        return Change(model.alerting(sentence.format(text=text)))
    if _days_result(model):
        sentence = _("The day’s result and its link are copied, ready to paste.")
    else:
        sentence = _("The score and its link are copied, ready to paste.")
    return Change(model.saying(StatusMessage(sentence, "good")))


def _days_result(model: Model) -> str:
    listing, day = model.slot.listing, model.slot.day
    result = model.records.month.results.get(day)
    is_other_run = model.viewer or (model.race and not _is_days_result(model))
    if is_other_run or not (listing.daily and result):
        return ""
    days = model.player.dailies[listing.name].streak(model.today)
    streak = ngettext("{days} day in a row", "{days} days in a row", days).format(days=days)
    rating, details = listing.daily.rate(result.score, result.mistakes), result.details
    stars = ("★" * rating.stars).ljust(MOST_STARS, "☆") if rating else ""
    lines = (
        _("{game} daily, {day}").format(game=_(listing.title), day=day),
        f"{stars} {points(result.score)}".strip(),
        "".join(SQUARES[each] for each in details.story) if details else "",
        _(listing.daily.summary).format(moves=result.moves, feat=result.feat),
        _help_taken(details) if details else "",
        streak if result.is_on_time and days > 1 else "",
    )
    return "\n".join(filter(None, lines))


def _help_taken(details: Details) -> str:
    if not (details.hints or details.restarts):
        return _("First try, no hints")
    return _("Hints: {hints}. Restarts: {restarts}").format_map(details._asdict())


def _score(model: Model, kept: KeptRun) -> str:
    slot, run = model.slot, kept.run
    score = model.viewer.run.score if model.viewer else run.standing.score
    if model.kept.assisted:
        sentence = _("{score} points, assisted, in {game} ({mode}, {deal}). Can you beat it?")
    elif model.race and model.race.is_decided(run) and not model.race.is_past_line(run):
        sentence = _("My answer to your {rival}: {score} points in {game} ({mode}, {deal}).")
    else:
        sentence = _("{score} points in {game} ({mode}, {deal}). Can you beat it?")
    return sentence.format(
        score=number(score),
        rival=number(model.race.rival.score if model.race else 0),
        game=_(slot.listing.title),
        mode=slot_label(slot),
        deal=seed_label(slot, run.seed),
    )
