"""Hands the list of puzzles to the shell, and the shell to the page."""

from game.puzzles.grid.listing import GRID
from game.puzzles.match.listing import MATCH
from game.puzzles.pairs.listing import PAIRS

# In the switcher's order. A first visit opens the first.
LISTINGS = (PAIRS, MATCH, GRID)


def main() -> None:
    # Imported here so that the build and the tests can read LISTINGS without a browser.
    from game.dom.app import run

    run(LISTINGS)
