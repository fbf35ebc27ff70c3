"""All that the builder knows."""

from typing import NamedTuple

from shape_arcade.classroom.addresses import address_of
from shape_arcade.classroom.storage import Shelf
from shape_arcade.kit.language import in_use
from shape_arcade.rules.pairs.lessons.plan import Plan


class BuilderState(NamedTuple):
    plan: Plan
    shelf: Shelf
    is_recording: bool
    site: str
    seed: int  # of the preview and the worksheet
    panel: str = ""

    def link(self, embedded: bool = False) -> str:
        return self.site + address_of("lesson", self.plan, embedded, lang=in_use())
