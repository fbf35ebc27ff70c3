"""The whole document, as far as Python decides it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from shape_arcade.kit.cues import Cue
from shape_arcade.kit.language import _, in_use
from shape_arcade.kit.listing import Listing
from shape_arcade.kit.screen import Mark
from shape_arcade.kit.sounds import Mix
from shape_arcade.kit.tree import Node
from shape_arcade.shell.address import write_address
from shape_arcade.shell.mixer import mix
from shape_arcade.shell.model import Model, RoomView
from shape_arcade.shell.views.cover import cover_title
from shape_arcade.shell.views.page import framed, page

_MOVES_WORTH_KEEPING = 10

# A detour was opened from within the arcade, and Back is to close it.
Replay = Literal["", "linked", "detour"]


class Look(NamedTuple):
    """The settings that the loader needs before Python has started."""

    theme: str
    motion: str
    shortcuts: str
    language: str


class Picture(NamedTuple):
    tree: Node
    title: str
    address: str
    run_id: str
    look: Look
    language: str  # in use
    mix: Mix
    is_unsaved: bool
    history_panel: str  # the one that Back is to close
    has_best: bool  # so there is something to lose
    has_much_to_lose: bool = False  # enough to be worth a word
    history_replay: Replay = ""
    marks: frozenset[Mark] = frozenset()
    is_covered: bool = False
    wants_hover: bool = False


class Frame(NamedTuple):
    picture: Picture
    cues: tuple[Cue, ...] = ()
    wait: int = 0
    is_animating: bool = False  # and so needs a Tick when the wait is over
    is_loading: bool = False  # so the address may be ahead of the picture
    is_busy: bool = False


def picture_of(model: Model, listings: Sequence[Listing]) -> Picture:
    if model.room:
        return _of_room(model, model.room.view(model))
    screen = model.puzzle.view(model.state, model.stage.scene, model.context)
    standing = model.kept.run.standing
    return Picture(
        tree=page(model, screen, listings),
        marks=marks_of(model),
        title=cover_title() if model.covered else _title(_(model.slot.listing.title)),
        is_covered=model.covered,
        address=_address(model) + _linked_language(model),
        run_id=model.kept.id,
        history_panel=model.panel.name if model.panel and not model.embedded else "",
        history_replay=_history_replay(model),
        look=_look(model),
        language=in_use(),
        mix=mix(model),
        has_best=any(model.best),
        has_much_to_lose=any(model.best)
        and (standing.is_over or standing.moves >= _MOVES_WORTH_KEEPING),
        is_unsaved=model.notices.unsaved is not None,
        wants_hover=screen.wants_hover,
    )


def _of_room(model: Model, view: RoomView) -> Picture:
    panel = None if model.embedded else view.panel
    return Picture(
        tree=framed(model, view.page, view.panel),
        title=_title(view.title),
        address=view.address + "&embed=1" * model.embedded + _linked_language(model),
        run_id=view.visit_id,
        look=_look(model),
        language=in_use(),
        mix=mix(model),
        is_unsaved=model.notices.unsaved is not None,
        history_panel=panel.attributes["data-layer"] if panel else "",
        has_best=view.has_records,
    )


def _title(game: str) -> str:
    return _("{game} · Shape Arcade").format(game=game)


def _look(model: Model) -> Look:
    settings = model.player.settings
    return Look(settings.theme, settings.motion, settings.shortcuts, settings.language)


def _history_replay(model: Model) -> Replay:
    if model.embedded or not model.viewer:
        return ""
    return "detour" if model.viewer.came_from else "linked"


def _linked_language(model: Model) -> str:
    """So that a reload keeps a link's language."""
    return f"&lang={model.language.linked}" if model.language.linked else ""


def _address(model: Model) -> str:
    codes = {"watch": model.viewer.run.code.text} if model.viewer else {"race": model.kept.rival}
    return write_address(model.slot, model.kept.run.seed, model.embedded, **codes)


def marks_of(model: Model) -> frozenset[Mark]:
    viewer = model.viewer
    if viewer and viewer.review and viewer.review.notes and viewer.note is not None:
        return frozenset(viewer.review.notes[viewer.note].marks)
    return frozenset(model.puzzle.marks(model.state, model.stage.scene))
