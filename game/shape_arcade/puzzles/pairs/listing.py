"""Shape Matching's entry in the arcade. It imports little, as it loads at every start."""

from collections.abc import Mapping
from functools import cache

from shape_arcade.kit.icons import icon
from shape_arcade.kit.language import N_, _
from shape_arcade.kit.listing import AnyPuzzle, Daily, Listing
from shape_arcade.kit.modes import Choice, Modes, Parameter
from shape_arcade.kit.stars import Rating
from shape_arcade.kit.tree import Node
from shape_arcade.rules.interface import Options, Seed

_MODES = {
    "classic": Choice(N_("Classic"), N_("Five forms, five silhouettes, 1,000 points.")),
    "challenge": Choice(
        N_("Challenge"), N_("An endless ladder of turned and look-alike silhouettes.")
    ),
    "practice": Choice(
        N_("Practice"), N_("For small children: no reading, no score, no way to lose.")
    ),
}
_DAILY_WIN = 10_000
_FEW_MISTAKES = 2


def _rate(score: int, mistakes: int | None) -> Rating | None:
    if score < _DAILY_WIN:
        return Rating(0, _("The first star takes all ten boards."))
    if mistakes is None:
        return None
    if mistakes > _FEW_MISTAKES:
        return Rating(1, _("2 stars take no more than two mistakes."))
    return Rating(2, _("3 stars take a run with no mistake.")) if mistakes else Rating(3)


class _PairsModes(Modes):
    def named_seeds(self, options: Options) -> Mapping[Seed, str]:
        return {"default": _("Default")} if options["mode"] == "classic" else {}

    def is_listed(self, options: Options) -> bool:
        return options["mode"] == "challenge"

    def keeps_score(self, options: Options) -> bool:
        return options["mode"] != "practice"


@cache
def _load() -> AnyPuzzle:
    from shape_arcade.puzzles.pairs.puzzle import Pairs

    return Pairs()


def _load_picture() -> Node:
    from shape_arcade.puzzles.pairs.picture import PICTURE

    return PICTURE


PAIRS = Listing(
    "pairs",
    N_("Shape Matching"),
    icon("M3 20v-8a9 9 0 0 1 18 0v8h-6v-7.5a3 3 0 0 0-6 0V20z"),
    _PairsModes(Parameter("mode", _MODES)),
    _load,
    daily=Daily(
        {"mode": "challenge"},
        N_("The first ten boards of Challenge, the same for everyone."),
        N_("{moves} of 50 pairs, board {feat} of 10"),
        _rate,
    ),
    load_picture=_load_picture,
    feat_label=N_("Highest board"),
)
