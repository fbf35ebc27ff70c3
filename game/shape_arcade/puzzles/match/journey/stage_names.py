"""Each stage's name and its line of help, and the chapters of the map."""

from typing import NamedTuple

from shape_arcade.kit.language import N_


class StageName(NamedTuple):
    name: str
    help: str


STAGES_PER_CHAPTER = 5
CHAPTERS = (
    N_("Sparks"),
    N_("Tiles"),
    N_("Rocks"),
    N_("Pearls"),
    N_("Islands"),
    N_("Fairground"),
    N_("Foothills"),
    N_("The summit"),
)

STAGE_NAMES = {
    1: StageName(
        N_("First sparkle"),
        N_("Swap gems to line up three. Collect red diamonds before the moves run out."),
    ),
    2: StageName(N_("Long lines"), N_("Line up four or more gems to make a special one.")),
    3: StageName(N_("Short fuse"), N_("Match a bomb with gems of its own shape to set it off.")),
    4: StageName(
        N_("Crossroads"),
        N_("A match in an L or a T leaves a cross. Match the cross to set it off."),
    ),
    5: StageName(
        N_("Hypercube"),
        N_("Swap a hypercube with a gem to clear that shape. Five in a line make one."),
    ),
    6: StageName(
        N_("Garden path"), N_("Clear a gem that stands on a tile, and the tile goes too.")
    ),
    7: StageName(
        N_("Sweetheart"), N_("Tiles at the edge are the hardest to reach. Start with those.")
    ),
    8: StageName(
        N_("Picture frame"), N_("A sixth shape joins in. Collect stars while you clear the frame.")
    ),
    9: StageName(
        N_("Double glazing"), N_("A bright tile has another under it, so clear its cell twice.")
    ),
    10: StageName(N_("Low tide"), N_("A cross clears a whole row. Save it for the bottom.")),
    11: StageName(N_("Pebbles"), N_("Rocks do not move. Clear a gem beside one to break it.")),
    12: StageName(N_("Pyramid"), N_("Work down from the top, and let bombs do the digging.")),
    13: StageName(N_("Boulders"), N_("A boulder takes two hits: the first cracks it into a rock.")),
    14: StageName(
        N_("Buried treasure"), N_("There are tiles under these rocks. Break through to them.")
    ),
    15: StageName(
        N_("Pillars"), N_("Set off bombs beside the pillars, and each blast serves both goals.")
    ),
    16: StageName(N_("Pearl diver"), N_("Clear the gems under a pearl to bring it to the bottom.")),
    17: StageName(
        N_("String of pearls"), N_("A match in a column drops a pearl three rows at once.")
    ),
    18: StageName(
        N_("Seabed"), N_("A pearl cannot leave until the bottom of its column is clear.")
    ),
    19: StageName(N_("Waterfall"), N_("Clear down the two streams, and the pearls will follow.")),
    20: StageName(N_("Starfish"), N_("A cross in a pearl’s column drops it all the way.")),
    21: StageName(N_("Rounded off"), N_("Holes are not part of the board. Gems fall past them.")),
    22: StageName(N_("Doughnut"), N_("No line can cross the hole, so work around it.")),
    23: StageName(N_("Hourglass"), N_("Everything passes through the narrow waist.")),
    24: StageName(
        N_("Twin islands"), N_("Only four shapes here, and a cross reaches across the gap.")
    ),
    25: StageName(
        N_("Compass"), N_("Each point of the compass is walled in. Blasts reach furthest.")
    ),
    26: StageName(
        N_("Fireworks"),
        N_("With four shapes, specials come thick and fast. Set them off together."),
    ),
    27: StageName(N_("Chessboard"), N_("One bomb can take five tiles at a stroke.")),
    28: StageName(
        N_("Staircase"), N_("The way out is nearer on the left. A pearl can be swapped sideways.")
    ),
    29: StageName(N_("The vault"), N_("Crack the walls from inside and out.")),
    30: StageName(N_("Butterfly"), N_("Look after both wings.")),
    31: StageName(N_("Harvest"), N_("Six shapes, and you need three of them. Waste no move.")),
    32: StageName(
        N_("Four corners"), N_("The corners hide tiles. Crosses along the edges dig them out.")
    ),
    33: StageName(N_("Funnel"), N_("Keep the funnel clear, and the pearls will pour through.")),
    34: StageName(
        N_("Four windows"), N_("Make your specials on the tiles, and do two jobs at once.")
    ),
    35: StageName(N_("Landslide"), N_("Chip away at the slope to make room for longer lines.")),
    36: StageName(
        N_("Grand display"), N_("One special can set off another. Build them up close together.")
    ),
    37: StageName(N_("Locks"), N_("Pearls fall past the gates. Open them to reach the tiles.")),
    38: StageName(N_("The deep"), N_("Six shapes make few chances. Spend the bombs wisely.")),
    39: StageName(N_("Mosaic"), N_("Tiles from wall to wall. Clear the rim whenever you can.")),
    40: StageName(N_("The crown"), N_("Pearls, tiles and boulders together. This is the summit.")),
}
