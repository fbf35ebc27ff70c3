"""MatchMania's slots: two endless modes, and each stage of Journey."""

from shape_arcade.kit.language import N_, _
from shape_arcade.kit.modes import Choice, Modes, Parameter
from shape_arcade.rules.interface import Options, Seed

LAST_STAGE = 40

MODES = {
    "classic": Choice(
        N_("Classic"), N_("Match three, set off cascades, and play for as long as you like.")
    ),
    "specials": Choice(
        N_("Specials"), N_("Long matches leave bombs, crosses and hypercubes. Hints cost 100.")
    ),
    "journey": Choice(
        N_("Journey"), N_("Forty stages, each with a goal to reach before its moves run out.")
    ),
}


class MatchModes(Modes):
    def __init__(self) -> None:
        stages = {stage: Choice(stage) for stage in map(str, range(1, LAST_STAGE + 1))}
        super().__init__(
            Parameter("mode", MODES), Parameter("stage", stages, is_always_written=True)
        )

    def slot(self, chosen: Options) -> Options:
        # Only Journey has stages, so a stage is enough to name it.
        options = super().slot({"mode": "journey", **chosen} if "stage" in chosen else chosen)
        return options if options["mode"] == "journey" else {"mode": options["mode"]}

    def label(self, options: Options) -> str:
        if "stage" in options:
            return _("Journey, stage {stage}").format(stage=options["stage"])
        return super().label(options)

    def panel_title(self, options: Options) -> str:
        return _("Map and modes") if "stage" in options else super().panel_title(options)

    def first_seed(self, options: Options) -> Seed | None:
        """A stage first deals the seed of its own number, which is known to have a solution."""
        return int(options["stage"]) if "stage" in options else None


def stage_options(stage: int) -> Options:
    return {"mode": "journey", "stage": str(stage)}
