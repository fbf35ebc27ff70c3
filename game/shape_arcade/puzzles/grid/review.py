"""A review of Shape Grid: each placement of note, beside the better one, and why."""

from collections.abc import Iterator
from functools import partial

from shape_arcade.kit.cells import cell_selector
from shape_arcade.kit.language import N_, _, ngettext
from shape_arcade.kit.reading import place_name
from shape_arcade.kit.review import BETTER, PLAYED, Kind, Note, Reviewing, review_of
from shape_arcade.kit.screen import Mark
from shape_arcade.puzzles.grid.words.coaching import remedy
from shape_arcade.rules.cells import shifted
from shape_arcade.rules.grid.game import preview
from shape_arcade.rules.grid.hints.review import GridTimeline, judge_run, last_chance
from shape_arcade.rules.grid.moves import End, Erase, Move, Place, SwapPiece
from shape_arcade.rules.grid.powers import power_of
from shape_arcade.rules.grid.state import State
from shape_arcade.rules.review import Judgement

_REASONS = {
    "unplaced": N_("The better move leaves room for more of this dock."),
    "bonus": N_("The better move leads to a clear that earns a larger bonus."),
    "prospects": N_("The better move brings more lines and clusters close to clearing."),
    "clearing": N_("The better move leads to more clearing with this dock."),
    "edges": N_("The better move leads to a less ragged board, on which more pieces fit."),
    "gaps": N_("The better move leads to fewer narrow gaps, which few pieces fill."),
    "room": N_("The better move keeps room for the largest pieces."),
}
_PLACES = {
    PLAYED: N_("Piece {piece} was played, with its top left corner at {place}."),
    BETTER: N_("The better move is piece {piece}, with its top left corner at {place}."),
}


def review(timeline: GridTimeline) -> Reviewing:
    judgements = yield from judge_run(timeline)
    found = review_of(judgements, partial(_explain, timeline))
    chance = yield from last_chance(timeline)
    if chance is None:
        return found
    position, way_out = chance
    fatal = _note(timeline, position, "fatal", _why_fatal(timeline, position, way_out), way_out)
    others = (note for note in found.notes if note.position != position)
    return found._replace(notes=(*others, fatal))


def _explain(timeline: GridTimeline, judgement: Judgement[Move], kind: Kind) -> Note:
    position, better = judgement.position, judgement.better
    sentence = _(_REASONS[judgement.reason]) if better else _praise(timeline, position)
    return _note(timeline, position, kind, sentence, better)


def _praise(timeline: GridTimeline, position: int) -> str:
    state, move = timeline.state_at(position), timeline.moves[position]
    if timeline.state_at(position + 1).outcome == "won":
        return _("It won the stage.")
    count = 0
    if isinstance(move, Place) and (piece := state.dock[move.position]):
        count = preview(state, piece, move.cell).cells.bit_count()
    if not count:
        return _("No plan that was found for this dock is better.")
    sentence = ngettext(
        "It cleared a block, and no plan that was found is better.",
        "It cleared {count} blocks, and no plan that was found is better.",
        count,
    )
    return sentence.format(count=count)


def _why_fatal(timeline: GridTimeline, position: int, way_out: Move) -> str:
    after = timeline.state_at(position + 1)
    if isinstance(timeline.moves[position], End):
        sentence = _("The run was given up while it could still be saved.")
    elif after.rack:
        sentence = _("After it no order fitted the dock, and no one power-up was sure to save it.")
    else:
        sentence = _("After it no order fitted the dock, so the run could no longer be saved.")
    return sentence if isinstance(way_out, Place | End) else f"{sentence} {remedy(way_out)}"


def _note(
    timeline: GridTimeline, position: int, kind: Kind, sentence: str, better: Move | None
) -> Note:
    state, shown = timeline.state_at(position), {PLAYED: timeline.moves[position], BETTER: better}
    places = (
        _(_PLACES[name]).format(piece=move.position + 1, place=place_name(move.cell))
        for name, move in shown.items()
        if isinstance(move, Place)
    )
    marks = tuple(
        Mark(target, name if better else BETTER)
        for name, move in shown.items()
        if move
        for target in _targets(state, move)
    )
    return Note(position, kind, sentence, " ".join(places), marks)


def _targets(state: State, move: Move) -> Iterator[str]:
    if isinstance(move, Place | SwapPiece):
        yield f'[data-zone="dock-{move.position}"]'
    if isinstance(move, Place) and (piece := state.dock[move.position]):
        yield from (cell_selector(shifted(move.cell, cell)) for cell in piece.by_cell())
    if isinstance(move, Erase):
        yield cell_selector(move.cell)
    if not isinstance(move, Place | End):
        yield f"[data-power={power_of(move)}]"
