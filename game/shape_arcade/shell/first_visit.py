"""What a first visit shows. The build puts it in the HTML, so it paints before Python loads."""

from collections.abc import Sequence

from shape_arcade.kit.listing import Listing
from shape_arcade.kit.tree import markup
from shape_arcade.shell.actions import navigation, play
from shape_arcade.shell.messages import Navigate
from shape_arcade.shell.model import World
from shape_arcade.shell.picture import Picture, picture_of
from shape_arcade.shell.storage.requests import Read
from shape_arcade.shell.storage.rows import Batch
from shape_arcade.shell.views.cover import cover


def first_visit(listings: Sequence[Listing]) -> dict[str, str]:
    picture = _first_picture(listings)
    return {
        "markup": markup(picture.tree),
        "address": picture.address,
        "cover": markup(cover()),
    }


def _first_picture(listings: Sequence[Listing]) -> Picture:
    clocks = (lambda: 0, lambda: "2000-01-01", lambda: 24)
    world = World(listings, lambda: 0, lambda: "", *clocks, lambda: True)
    task = navigation.start(Navigate(""), "", world)
    request = next(task)
    while True:
        try:
            request = task.send(
                [Batch(())] * len(request.ranges) if isinstance(request, Read) else ()
            )
        except StopIteration as end:
            model = play.settle(end.value.model, world).model
            return picture_of(model._replace(is_starting=True), listings)
