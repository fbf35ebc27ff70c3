"""What a first visit shows. The build puts it in the HTML, so it paints before Python loads."""

from collections.abc import Sequence

from game.core.puzzle import Listing
from game.shell.arcade import Arcade, Picture
from game.shell.model import World
from game.shell.saves import Saves, StoredText


def first_picture(listings: Sequence[Listing]) -> Picture:
    world = World(
        listings, Saves(StoredText()), lambda: 0, lambda: 0, lambda: "2000-01-01", lambda: True
    )
    return Arcade(world, "").picture
