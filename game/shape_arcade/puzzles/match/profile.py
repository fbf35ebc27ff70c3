"""What outlasts a run: the most stars won on each stage of Journey."""

from typing import NamedTuple

from shape_arcade.kit import icons
from shape_arcade.kit.language import _
from shape_arcade.kit.profile import Context, Place, ProfileStore
from shape_arcade.kit.stars import MOST_STARS
from shape_arcade.kit.tree import Node, el
from shape_arcade.puzzles.match.modes import LAST_STAGE, stage_options
from shape_arcade.rules.records import Record, as_record, as_whole, require


class Profile(NamedTuple):
    stars: tuple[int, ...] = (0,) * LAST_STAGE  # from stage 1; 0 is not won yet

    def stars_on(self, stage: int) -> int:
        return self.stars[stage - 1]

    def winning(self, stage: int, stars: int) -> "Profile":
        most = max(stars, self.stars_on(stage))
        return Profile((*self.stars[: stage - 1], most, *self.stars[stage:]))

    def is_open(self, stage: int) -> bool:
        return stage == 1 or bool(self.stars_on(stage - 1) or self.stars_on(stage))

    @property
    def won(self) -> list[int]:
        return [stage for stage, stars in enumerate(self.stars, start=1) if stars]

    @property
    def next_stage(self) -> int:
        """The one after the furthest that is won. After the last, the first with fewest stars."""
        furthest = max(self.won, default=0)
        return (furthest if furthest < LAST_STAGE else self.stars.index(min(self.stars))) + 1


def profile_in(context: Context) -> Profile:
    return context.profile if isinstance(context.profile, Profile) else Profile()


def progress_line(profile: Profile) -> Node:
    stars, most = sum(profile.stars), LAST_STAGE * MOST_STARS
    sentence = _("Journey: {stars} of {most} stars").format(stars=stars, most=most)
    return el("p.record", icons.STAR, el("span", sentence))


class MatchProfileStore(ProfileStore[Profile]):
    empty = Profile()

    def merge(self, first: Profile, second: Profile) -> Profile:
        return Profile(tuple(map(max, first.stars, second.stars)))

    def awards(self, kept: Profile) -> frozenset[object]:
        return frozenset((stage, n) for stage in kept.won for n in range(kept.stars_on(stage)))

    def place_in(self, kept: Profile, mode: str) -> Place | None:
        stage = kept.next_stage
        place = Place(stage_options(stage), _("Stage {stage}").format(stage=stage))
        return place if mode == "journey" else None

    def showcase(self, kept: Profile) -> Node:
        return progress_line(kept)

    def encode(self, kept: Profile) -> Record:
        return {"stars": {str(stage): kept.stars_on(stage) for stage in kept.won}}

    def decode(self, record: Record) -> Profile:
        stored = as_record(record.get("stars"), "stars")
        stages = [str(stage + 1) for stage in range(LAST_STAGE)]
        require(stored.keys() <= set(stages), "stars names a stage that is not here")
        return Profile(tuple(as_whole(stored.get(n, 0), "stars", MOST_STARS) for n in stages))
