"""Shape Grid's slots: a mode with its size and layout, or a stage."""

from shape_arcade.kit.language import N_, NP_, _
from shape_arcade.kit.modes import Choice, Modes, OptionError, Parameter
from shape_arcade.rules.grid.setups import REGION_SHAPES, STAGES
from shape_arcade.rules.interface import Options

MODES = {
    "standard": Choice(
        N_("Standard Grid"), N_("Clear lines, and clusters of one shape or one colour.")
    ),
    "fusion": Choice(
        N_("Color-Shape Fusion"), N_("A cluster needs the same shape and the same colour.")
    ),
    "zen": Choice(
        N_("Zen Freeplay"), N_("No game over, no rising pace, and as many Swaps as you like.")
    ),
    "challenge": Choice(N_("Master Challenge"), N_("Ten stages, each with a goal of its own.")),
}
FREE_MODES = {"standard": N_("Standard"), "fusion": N_("Fusion"), "zen": N_("Zen")}
LAYOUTS = {
    "open": Choice(NP_("a layout", "Open")),
    "regions": Choice(N_("Regions")),
    "anchored": Choice(N_("Anchored")),
}


class GridModes(Modes):
    def __init__(self) -> None:
        sizes = {size: Choice(size) for size in ("9", "8", "10")}
        super().__init__(
            Parameter("mode", MODES, is_always_written=True),
            Parameter("size", sizes, is_always_written=True),
            Parameter("layout", LAYOUTS),
            Parameter("stage", {str(n): Choice(str(n)) for n in STAGES}, is_always_written=True),
        )

    def slot(self, chosen: Options) -> Options:
        # Only Master Challenge has stages, so a stage is enough to name it.
        options = super().slot({"mode": "challenge", **chosen} if "stage" in chosen else chosen)
        if options["mode"] == "challenge":
            return {name: options[name] for name in ("mode", "stage")}
        if not suits(options["layout"], options["size"]):
            complaint = _("Size {size} has no regions, so it cannot have layout=“regions”.")
            raise OptionError(complaint.format(size=options["size"]))
        return {name: options[name] for name in ("mode", "size", "layout")}

    def label(self, options: Options) -> str:
        if options["mode"] == "challenge":
            return _("Stage {stage}").format(stage=options["stage"])
        is_plain = options["layout"] == "open"
        label = _("{mode} {size}×{size}") if is_plain else _("{mode} {size}×{size}, {layout}")
        mode, layout = FREE_MODES[options["mode"]], LAYOUTS[options["layout"]].label
        return label.format(mode=_(mode), size=options["size"], layout=_(layout))

    def may_be_assisted(self, options: Options) -> bool:
        return options["mode"] != "zen"


def suits(layout: str, size: str) -> bool:
    return layout != "regions" or int(size) in REGION_SHAPES
