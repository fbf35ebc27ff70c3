"""Which language is wanted, and changing to it. An address comes first, then the setting."""

from collections.abc import Callable, Collection

from shape_arcade.kit import language
from shape_arcade.kit.language import ENGLISH, _, in_turn
from shape_arcade.kit.status import StatusMessage
from shape_arcade.shell.address import language_in, shortened
from shape_arcade.shell.model import Change, Language, Model, Outcome, World, loading
from shape_arcade.shell.storage.requests import Task, Wait


def nearest(typed: str, tags: Collection[str]) -> str:
    """`fr-CA` is `fr`, unless there is a catalogue of its own. Empty if there is none."""
    wanted = typed.replace("_", "-").lower()
    same = [tag for tag in tags if tag.lower() == wanted]
    akin = [tag for tag in tags if tag.partition("-")[0] == wanted.partition("-")[0]]
    return next(iter(same or sorted(akin)), "")


def for_address(fragment: str, before: Language, world: World) -> Task[tuple[Language, str]]:
    """Comes before the rest of an address is read, so that a problem is told in that language."""
    typed, tags = language_in(fragment), world.languages.names
    known = nearest(typed, tags)
    linked = "" if known == before.overruled else known
    tag = linked or before.asked or world.languages.likeliest
    problem = "" if tag == before.asked else (yield from _use(tag, world))
    if typed and not known:
        sentence = _("This link has lang=“{value}”, which is not here. The languages are: {tags}.")
        problem = f"{sentence.format(value=shortened(typed), tags=in_turn(tags))} {problem}".strip()
    return before._replace(linked=linked or before.linked, asked=tag), problem


def wanted(model: Model, world: World) -> str:
    chosen = model.language.linked or model.player.settings.language
    return chosen if chosen in world.languages.names else world.languages.of_browser


def follow(model: Model, world: World) -> Change:
    """The setting has changed: here, in another tab, or by an import."""
    tag = wanted(model, world)

    def task() -> Task[Outcome]:
        before = language.in_use()
        problem = yield from _use(tag, world)
        is_same = language.in_use() == before
        return lambda model: Change((model if is_same else reworded(model)).alerting(problem))

    return loading(model._replace(language=model.language._replace(asked=tag)), task())


def reworded(model: Model) -> Model:
    """Without the sentences that were made in the language before."""
    viewer = model.viewer and model.viewer._replace(review=None, note=None, progress=None)
    panel = model.panel and model.panel._replace(report="")
    is_run = not (model.viewer or model.room)
    opening = model.puzzle.present(model.state, model.kept.bookmark).message if is_run else None
    model = model if model.notices.offers_room else model.without_alert()
    return model._replace(viewer=viewer, panel=panel).saying(opening or StatusMessage(""))


def _use(tag: str, world: World) -> Task[str]:
    """Gives the problem, if there is one."""
    found: list[bytes | None] = []

    def begin(end: Callable[[], None]) -> None:
        def done(catalogue: bytes | None) -> None:
            found.append(catalogue)
            end()

        world.languages.fetch(tag, done)

    if tag != ENGLISH:
        yield Wait(begin)
    catalogue = found[0] if found else None
    used = tag if catalogue else ENGLISH
    language.use(used, catalogue, world.languages.formats(used))
    if used == tag:
        return ""
    sentence = _("The language “{name}” did not download, so this is English.")
    return sentence.format(name=world.languages.names[tag])
