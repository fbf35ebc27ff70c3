"""How the shell reads, writes and shows the profile."""

from shape_arcade.kit.language import _
from shape_arcade.kit.profile import Place, ProfileStore
from shape_arcade.kit.tree import Node
from shape_arcade.puzzles.grid import profile
from shape_arcade.puzzles.grid.profile import Profile
from shape_arcade.puzzles.grid.views.medals import medal_shelf
from shape_arcade.rules.grid.setups import STAGES
from shape_arcade.rules.records import Record


class GridProfileStore(ProfileStore[Profile]):
    empty = Profile()

    def merge(self, first: Profile, second: Profile) -> Profile:
        return profile.merge(first, second)

    def awards(self, kept: Profile) -> frozenset[object]:
        return frozenset({*kept.medals, *kept.stages_won, *kept.unlocks, *kept.entries})

    def themes(self, kept: Profile) -> frozenset[str]:
        unlocks = (each.partition("-") for each in kept.unlocks)
        return frozenset(name for kind, _dash, name in unlocks if kind == "theme")

    def place_in(self, kept: Profile, mode: str) -> Place | None:
        stage = min(max(kept.stages_won, default=0) + 1, max(STAGES))
        place = Place({"stage": str(stage)}, _("Stage {stage}").format(stage=stage))
        return place if mode == "challenge" and kept.stages_won else None

    def showcase(self, kept: Profile) -> Node:
        return medal_shelf(kept)

    def encode(self, kept: Profile) -> Record:
        return profile.encode(kept)

    def decode(self, record: Record) -> Profile:
        return profile.decode(record)
