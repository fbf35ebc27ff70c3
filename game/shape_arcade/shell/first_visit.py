"""What a first visit shows. The build puts it in the HTML, so it paints before Python loads."""

from collections.abc import Sequence

from shape_arcade.kit.puzzle import Listing
from shape_arcade.shell.arcade import Arcade, Picture
from shape_arcade.shell.model import World
from shape_arcade.shell.storage.rows import Saves, StoredText


def first_picture(listings: Sequence[Listing]) -> Picture:
    world = World(
        listings, Saves(StoredText()), lambda: 0, lambda: 0, lambda: "2000-01-01", lambda: True
    )
    return Arcade(world, "").picture
