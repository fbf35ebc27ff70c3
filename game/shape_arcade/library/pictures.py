"""A position as one SVG image, from the page's own art and the page's own paint."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from shape_arcade.cli.parts import load_stylesheet
from shape_arcade.kit.tree import Node, el, markup
from shape_arcade.puzzles.grid.views import art as grid_art
from shape_arcade.puzzles.match import art as match_art
from shape_arcade.puzzles.match.journey import art as journey_art
from shape_arcade.puzzles.pairs import art as pairs_art
from shape_arcade.puzzles.pairs.figures import figures_of
from shape_arcade.rules.grid.state import State as GridState
from shape_arcade.rules.match.board import HOLE, cells_of, gem_at
from shape_arcade.rules.match.state import SIZE
from shape_arcade.rules.match.state import State as MatchState
from shape_arcade.rules.pairs.state import State as PairsState

_CELL = 40  # pixels
_SCOPE = "shape-arcade"
_ROOTS = (":root", ":where(:root, [data-theme])")
_PAINT = re.compile(r"(--|fill|stroke|color:|opacity)")


def match_picture(state: MatchState, title: str) -> str:
    cells = [cell for cell in cells_of(state.board) if gem_at(state.board, cell) != HOLE]
    tiles = state.quest.tiles if state.quest else ()
    parts = (
        *(_box("board-check", x, y, 1, 1) for y, x in cells if (x + y) % 2),
        *(_at(journey_art.goal_picture("tile"), x - 0.1, y - 0.1, 1.2) for y, x in tiles),
        *(
            _at(match_art.picture(gem_at(state.board, (y, x))), x + 0.05, y + 0.05, 0.9)
            for y, x in cells
        ),
    )
    definitions = match_art.DEFINITIONS, *([journey_art.DEFINITIONS] if state.quest else [])
    return _image(title, "board", (SIZE, SIZE), definitions, parts)


def grid_picture(state: GridState, title: str) -> str:
    size = state.setup.size
    part = (size / 3 - 0.3) / 5  # so that the longest piece fits a third of the width
    lines = "".join(f"M0 {n}h{size}M{n} 0v{size}" for n in range(size + 1))
    parts = (
        el("path", d=lines, style="stroke:var(--field-line);stroke-width:.03"),
        *(_at(grid_art.picture(block), x, y, 1) for (y, x), block in state.board.by_cell().items()),
        *(
            _at(grid_art.picture(block), index * size / 3 + x * part, size + 0.3 + y * part, part)
            for index, piece in enumerate(state.dock)
            for (y, x), block in (piece.by_cell().items() if piece else ())
        ),
    )
    return _image(title, "field", (size, size + 0.3 + 5 * part), [grid_art.DEFINITIONS], parts)


def pairs_picture(state: PairsState, title: str) -> str:
    figures = figures_of(state.layout)
    parts = (
        *(
            _at(pairs_art.piece(figures.pieces[form]), 1.6 * n + 0.15, 0.1, 1.3)
            for n, form in enumerate(state.sources)
        ),
        *(
            _at(pairs_art.silhouette(figures.silhouettes[form]), 1.6 * n + 0.15, 1.8, 1.3)
            for n, form in enumerate(state.targets)
        ),
    )
    return _image(title, "sunken", (8, 3.2), [pairs_art.DEFINITIONS], parts)


def _box(colour: str, x: float, y: float, width: float, height: float, radius: float = 0) -> Node:
    shape = {"x": x, "y": y, "width": width, "height": height, "rx": radius}
    return el("rect", style=f"fill:var(--{colour})", **{k: f"{v:g}" for k, v in shape.items()})


def _at(picture: Node, x: float, y: float, size: float) -> Node:
    place = {"x": f"{x:g}", "y": f"{y:g}", "width": f"{size:g}", "height": f"{size:g}"}
    return picture._replace(attributes={**picture.attributes, **place, "overflow": "visible"})


def _image(
    title: str,
    ground: str,
    extent: tuple[float, float],
    definitions: Iterable[Node],
    parts: Iterable[Node],
) -> str:
    width, height = (each + 0.4 for each in extent)
    shared = el("defs", *(part for each in definitions for part in each.children))
    drawing = el("g", shared, _box(ground, -0.2, -0.2, width, height, 0.3), *parts)
    used = set(" ".join(re.findall('class="([^"]*)"', markup(drawing))).split())
    return markup(
        el(
            f"svg.{_SCOPE}",
            el("title", title),
            el("style", "".join(_paint_for(used))),
            drawing,
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"-.2 -.2 {width:g} {height:g}",
            width=round(width * _CELL),
            height=round(height * _CELL),
            role="img",
        )
    )


def _paint_for(classes: set[str]) -> Iterator[str]:
    """The page's rules for these classes, and no others, as a notebook may inline the image."""
    for selector, paint in _plain_rules():
        if selector in _ROOTS:
            yield f".{_SCOPE}{{{paint}}}"
            continue
        for each in map(str.strip, selector.split(",")):
            named = set(re.findall(r"\.([\w-]+)", each))
            if re.fullmatch(r"[\w. -]+", each) and named and named <= classes:
                yield f"{each}{{{paint}}}"
            elif hue := re.fullmatch(r'\[data-hue="(\w+)"\]', each):
                yield f"[data-hue={hue[1]}]{{{paint}}}"


@cache
def _plain_rules() -> list[tuple[str, str]]:
    """Each selector that is under no @ rule, with what it says of paint."""
    text = re.sub(r"@[^{]+\{(?:[^{}]*\{[^{}]*\})*[^{}]*\}", "", load_stylesheet().decode())
    rules = (
        (selector.strip(), ";".join(filter(_PAINT.match, map(str.strip, body.split(";")))))
        for selector, body in re.findall(r"([^{}]+)\{([^{}]*)\}", text)
    )
    return [(selector, paint.replace('"', "")) for selector, paint in rules if paint]
