"""The games of the arcade. This is the one place that names them all."""

from shape_arcade.classroom.doors import DOORS
from shape_arcade.puzzles.grid.listing import GRID
from shape_arcade.puzzles.match.listing import MATCH
from shape_arcade.puzzles.pairs.listing import PAIRS

# In the switcher's order. A first visit opens the first.
LISTINGS = (PAIRS._replace(doors=DOORS), MATCH, GRID)
