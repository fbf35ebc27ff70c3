"""Sharing a score, with a link to its deal."""

from shape_arcade.kit.cues import Share
from shape_arcade.kit.language import _, ngettext
from shape_arcade.kit.stars import MOST_STARS
from shape_arcade.kit.status import StatusMessage
from shape_arcade.kit.story import SQUARES
from shape_arcade.kit.widgets import number
from shape_arcade.shell.address import write_address
from shape_arcade.shell.model import Change, Model
from shape_arcade.shell.records.daily_results import Details
from shape_arcade.shell.views.labels import points, seed_label, slot_label


def share(model: Model) -> Change:
    address = write_address(model.slot, model.kept.run.seed)
    return Change(model, (Share(_days_result(model) or _score(model), address),))


def copied(model: Model, text: str, has_worked: bool) -> Change:
    if not has_worked:
        sentence = _("The browser would not copy it. Select and copy this: {text}")
        return Change(model.alerting(sentence.format(text=text)))
    if _days_result(model):
        sentence = _("The day’s result and its link are copied, ready to paste.")
    else:
        sentence = _("Your score and this deal are copied, ready to paste.")
    return Change(model.saying(StatusMessage(sentence, "good")))


def _days_result(model: Model) -> str:
    listing, day = model.slot.listing, model.slot.day
    result = model.records.month.results.get(day)
    if not (listing.daily and result):
        return ""
    days = model.player.dailies[listing.name].streak(model.today)
    streak = ngettext("{days} day in a row", "{days} days in a row", days).format(days=days)
    rating, details = listing.daily.rate(result.score, result.mistakes), result.details
    stars = ("★" * rating.stars).ljust(MOST_STARS, "☆") if rating else ""
    lines = (
        _("{game} daily, {day}").format(game=listing.title, day=day),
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


def _score(model: Model) -> str:
    slot, run = model.slot, model.kept.run
    if model.kept.assisted:
        sentence = _("{score} points, assisted, in {game} ({mode}, {deal}). Can you beat it?")
    else:
        sentence = _("{score} points in {game} ({mode}, {deal}). Can you beat it?")
    return sentence.format(
        score=number(run.standing.score),
        game=slot.listing.title,
        mode=slot_label(slot),
        deal=seed_label(slot, run.seed),
    )
