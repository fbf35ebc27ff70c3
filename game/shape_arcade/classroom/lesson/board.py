"""A lesson's board. It is Practice's, with other answers, and with help that grows."""

from shape_arcade.classroom import pictures, words
from shape_arcade.kit import icons
from shape_arcade.kit.language import _
from shape_arcade.kit.tree import Node, el
from shape_arcade.puzzles.pairs import art, view
from shape_arcade.puzzles.pairs import words as pairs_words
from shape_arcade.puzzles.pairs.controls import SOURCE_KEYS, TARGET_KEYS
from shape_arcade.puzzles.pairs.scene import Row, Scene
from shape_arcade.rules.pairs.lessons.game import HAND, Lesson


def board(lesson: Lesson, scene: Scene) -> Node:
    state = lesson.board
    rows = [
        (_piece(lesson, scene, row), _answer(lesson, scene, row))
        for row in range(len(state.sources))
    ]
    hand = None
    if len(lesson.slips) >= HAND and not scene.held:
        shape = scene.selected or lesson.slips[-1].source
        hand = view.demonstration(state, shape, in_hand(lesson, Row("source", shape)))
    return view.board_of(state, scene, rows, hand)


def in_hand(lesson: Lesson, row: Row) -> Node:
    if row.side == "source":
        return art.piece(pictures.piece_of(lesson, row.form))
    return pictures.answer_for(lesson, row.form)


def _piece(lesson: Lesson, scene: Scene, row: int) -> Node:
    shape, task = lesson.board.sources[row], lesson.plan.task
    is_counted = task == "sides" and any(slip.source == shape for slip in lesson.slips)
    picture = (
        pictures.counted(lesson, shape) if is_counted else in_hand(lesson, Row("source", shape))
    )
    label = _(pairs_words.PIECE).format(name=words.shape_name(shape))
    if task == "name":
        label = _("Piece: {description}").format(description=words.description_of(shape))
    tile = view.tile_of(SOURCE_KEYS[row], picture, "", was_tried=False)
    return view.cell_of(lesson.board, scene, (row, 0), tile, label, shape == scene.selected)


def _answer(lesson: Lesson, scene: Scene, row: int) -> Node:
    shape, task = lesson.board.targets[row], lesson.plan.task
    picture, name, caption = pictures.answer_for(lesson, shape), words.shape_name(shape), ""
    if scene.selected and task != "sides" and lesson.slips[-1:] == ((scene.selected, shape),):
        picture, caption = (
            pictures.overlay(lesson, scene.selected, shape),
            name if task == "name" else "",
        )
    label = (
        name
        if task == "name"
        else words.sides_of(shape)
        if task == "sides"
        else _(pairs_words.SILHOUETTE).format(name=name)
    )
    was_tried = (scene.selected, shape) in lesson.slips
    if was_tried:
        label = _(pairs_words.TRIED).format(silhouette=label)
    tile = view.tile_of(TARGET_KEYS[row], picture, caption, was_tried)
    is_set_aside = shape not in lesson.choices_for(scene.selected)
    cell = view.cell_of(
        lesson.board, scene, (row, 1), tile, label, shape == scene.waiting, is_set_aside
    )
    return cell._replace(children=(*cell.children, _listen(shape))) if task == "name" else cell


def _listen(shape: str) -> Node:
    """So that a child who cannot read may hear a name without choosing it."""
    return el("span.listen", icons.SOUND, data_zone=f"listen-{shape}", aria_hidden=True)
