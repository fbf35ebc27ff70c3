"""Boards as text, and a naive referee that shares no code with the game.

A digit is a gem's kind. Letters A to F are bombs of kinds 0 to 5, a to f are crosses, and *
is a hypercube. A dot is scenery: a gem of a kind that no other cell has. Journey adds _ for a
hole, o for a rock, O for a boulder and @ for a pearl.
"""

from shape_arcade.rules.match.board import Gem

WITHOUT_KIND = {"*": "hypercube", "_": "hole", "o": "rock", "O": "boulder", "@": "pearl"}


def board(text):
    def gem(sign, scenery):
        if sign in WITHOUT_KIND:
            return Gem(None, WITHOUT_KIND[sign])
        if sign.isdigit():
            return Gem(int(sign))
        if sign.isalpha():
            return Gem("abcdef".index(sign.lower()), "bomb" if sign.isupper() else "cross")
        return Gem(scenery)

    return tuple(
        tuple(gem(sign, 100 + 20 * row + column) for column, sign in enumerate(line))
        for row, line in enumerate(text.split())
    )


def digits(gems):
    return " ".join("".join(str(gem.kind) for gem in row) for row in gems)


def marked(text):
    """The cells that hold an x."""
    rows = enumerate(text.split())
    return {(row, column) for row, line in rows for column, sign in enumerate(line) if sign == "x"}


def naive_has_run(gems):
    kinds = [[gem.kind for gem in row] for row in gems]
    lines = [*kinds, *zip(*kinds, strict=True)]
    return any(
        line[start] is not None and line[start] == line[start + 1] == line[start + 2]
        for line in lines
        for start in range(len(line) - 2)
    )


def naive_swaps(gems):
    """Try every swap, and look at the whole board."""
    found = set()
    cells = [(row, column) for row in range(len(gems)) for column in range(len(gems[0]))]
    for row, column in cells:
        for down, right in {(row + 1, column), (row, column + 1)}.intersection(cells):
            trial = [list(line) for line in gems]
            one, other = trial[row][column], trial[down][right]
            trial[row][column], trial[down][right] = other, one
            powers = {one.power, other.power}
            if powers & {"hole", "rock", "boulder"} or powers == {"hypercube", "pearl"}:
                continue
            if naive_has_run(trial) or "hypercube" in powers:
                found.add(((row, column), (down, right)))
    return found
