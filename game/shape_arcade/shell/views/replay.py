"""What stands in for a game's buttons in a replay: the chart, the transport, and the review."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from shape_arcade.kit import icons
from shape_arcade.kit.language import N_, NP_, _, number, pgettext
from shape_arcade.kit.screen import Button, KeyHelp
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button
from shape_arcade.shell.model import Model, Viewer
from shape_arcade.shell.views import replay_words as words
from shape_arcade.shell.views.chart import chart, curve

if TYPE_CHECKING:
    from shape_arcade.kit.review import Review

KEYS = (
    KeyHelp(("←", "→"), N_("A move back, or on")),
    KeyHelp(("K",), N_("Play or pause (or Space)")),
    KeyHelp(("S",), N_("Change the speed")),
    KeyHelp(("Home", "End"), N_("The deal; the end")),
    KeyHelp(("PgUp", "PgDn"), N_("From one big moment to the next")),
    KeyHelp(("Esc",), N_("Close")),
)
_KINDS = {
    "best": NP_("a move", "Best"),
    "costly": NP_("a move", "Costly"),
    "fatal": NP_("a move", "Fatal"),
    "mistake": NP_("a move", "Move"),
}


def transport(model: Model, viewer: Viewer) -> Node:
    if viewer.is_veiled:
        rows = _veil()
    elif viewer.progress is not None:
        rows = _progress(viewer.progress)
    elif viewer.review and viewer.note is not None:
        rows = _review(model, viewer.review, viewer.note)
    else:
        rows = _controls(model, viewer)
    return el("div.transport", *rows, role="group", aria_label=_("Replay"))


def _close() -> Node:
    return button(Button("leave", _("Close the replay"), icons.CLOSE), "tool")


def _veil() -> Iterator[Node]:
    yield el(
        "div.ways",
        button(Button("race-this", _("Race this run"), icons.FLAG), "primary"),
        button(Button("unveil", _("Watch anyway"), icons.WATCH)),
        _close(),
    )


def _controls(model: Model, viewer: Viewer) -> Iterator[Node]:
    """No button is disabled at either end, so that the focus stays where it is."""
    yield el("div.scrubbing", _scrubber(viewer), _close())
    is_playing = viewer.is_playing
    play = Button(
        "play-pause",
        *((_("Pause"), icons.PAUSE) if is_playing else (pgettext("a replay", "Play"), icons.PLAY)),
    )
    yield el(
        "div.steps",
        button(Button("first", _("To the deal"), icons.FIRST), "tool"),
        button(Button("previous", _("A move back"), icons.EARLIER), "tool"),
        button(play, "tool.primary"),
        button(Button("next", _("A move on"), icons.LATER), "tool"),
        button(Button("last", _("To the end"), icons.LAST), "tool"),
        el(
            "button.button.tool",
            f"{viewer.speed}×",
            type="button",
            data_action="speed",
            aria_label=_("Speed: {speed}×").format(speed=viewer.speed),
        ),
    )
    yield el(
        "div.ways",
        _play_on(model, _("Play on from here")),
        button(Button("review", _("Review"), icons.REVIEW)) if model.puzzle.has_review else None,
        button(Button("race-this", _("Race"), icons.FLAG)),
    )


def _play_on(model: Model, label: str) -> Node | None:
    is_open = not model.kept.run.standing.is_over
    offer = Button("play-from-here", label, icons.ONWARD, is_open)
    return button(offer) if model.puzzle.has_undo else None


def _scrubber(viewer: Viewer) -> Node:
    run, position = viewer.run, viewer.position
    count = _("Move {move} of {last}").format(move=number(position), last=number(run.length))
    return el(
        "div.scrubber",
        _plot(run.timeline.scores, run.highs, run.turns),
        el("small", count, aria_hidden=True),
        el("i.playhead"),
        el(
            "input",
            type="range",
            min=0,
            max=run.length,
            value=position,
            data_action="seek",
            aria_label=_("Score chart"),
            aria_valuetext=words.place(viewer).text,
        ),
        style=f"--at:{position / max(run.length, 1):.4f}",
    )


@lru_cache(maxsize=1)
def _plot(scores: tuple[int, ...], highs: tuple[int, ...], turns: tuple[int, ...]) -> Node:
    length, top = len(scores) - 1, max(*scores, 1)
    moments = (
        el(f"i.{kind}", style=f"left:{at / length:.2%};bottom:{scores[at] / top:.0%}")
        for kind, positions in (("turn", turns), ("high", highs))
        for at in positions
    )
    return el("div.plot", chart(curve("own", scores, length, top)), *moments)


def _progress(percent: int) -> Iterator[Node]:
    yield el(
        "div.ways",
        el("progress", max=100, value=percent, aria_label=_("Review")),
        button(Button("end-review", _("Cancel"), icons.CLOSE), "primary"),
    )


def _review(model: Model, review: "Review", shown: int) -> Iterator[Node]:
    current = review.notes[shown] if review.notes else None
    key = (
        el("span.played", pgettext("a move", "Played")),
        el("span.better", pgettext("a move", "Better")),
    )
    heading = el(
        "div.verdict-line",
        el("b", words.headline(review), data_accuracy=review.accuracy),
        el("small", *key, aria_hidden=True) if current and current.kind != "best" else None,
    )
    notes = (
        el(
            "button.button",
            el("small", _(_KINDS[note.kind])),
            el("b", f" {number(note.position + 1)}"),
            type="button",
            value=index,
            data_action="note",
            data_note=note.kind,
            aria_pressed=index == shown,
        )
        for index, note in enumerate(review.notes)
    )
    yield el(
        "div.findings", current and current.picture, el("div", heading, el("div.notes", *notes))
    )
    yield el(
        "div.ways",
        _play_on(model, _("Retry this move")) if review.notes else None,
        button(
            Button("end-review", _("Replay"), icons.WATCH), "plain" if review.notes else "primary"
        ),
        _close(),
    )
