"""What lies over the page: alerts, progress, and news from the loader."""

from shape_arcade.kit.language import _
from shape_arcade.kit.status import StatusMessage
from shape_arcade.shell.model import Change, Model
from shape_arcade.shell.storage.rows import Failure


def storage_changed(model: Model, failure: Failure | None) -> Change:
    """Saving has begun to fail, or for None, has been made up."""
    model = model._replace(notices=model.notices._replace(unsaved=failure))
    if failure is None:
        model = model.without_alert() if model.notices.offers_room else model
        news = StatusMessage(_("Storage works again, and your latest moves are saved."), "good")
        return Change(model.adding(news))
    if failure == "full":
        problem = _(
            "Progress cannot be saved, because the browser’s storage is full. Nothing has been "
            "deleted, and you can still play. Export your data, or make room in Your games."
        )
    else:
        problem = _(
            "Progress cannot be saved, because the browser blocks storage for this site. "
            "You can still play. Export your data to keep it."
        )
    if model.notices.alert and not model.notices.offers_room:
        problem = f"{model.notices.alert} {problem}"
    return Change(model.alerting(problem, offers_room=True))


def show_progress(model: Model, sentence: str) -> Change:
    if sentence == model.notices.progress:
        return Change(model)
    return Change(model._replace(notices=model.notices._replace(progress=sentence)))


def take_news(model: Model, news: str) -> Change:
    """An update is offered once, and then waits in the settings."""
    notices = model.notices
    match news.removeprefix("newly-"):
        case "offline" | "cleared":
            notices = notices._replace(is_kept_offline=news != "cleared")
        case "at-risk" | "kept":
            notices = notices._replace(is_at_risk=news != "kept")
        case "update" if not notices.has_update:
            notices = notices._replace(has_update=True, showing=news)
    if news.startswith("newly-") and not model.embedded:
        notices = notices._replace(showing=news.removeprefix("newly-"))
    model = model._replace(notices=notices)
    if news == "cleared":
        problem = _("The browser has cleared this site’s data, so your other saves may be gone.")
        return Change(model.alerting(problem))
    # A result card says it by itself, with its remedies.
    if news == "newly-at-risk" and not (model.embedded or model.kept.run.standing.is_over):
        warning = StatusMessage(_("This browser may erase your saves. See Settings."), "tip")
        return Change(model.adding(warning))
    return Change(model)


def dismiss(model: Model, is_news: bool) -> Change:
    if is_news:
        return Change(model._replace(notices=model.notices._replace(showing="")))
    return Change(model.without_alert())
