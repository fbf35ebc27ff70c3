"""The stylesheets' colours, by calculation."""

import re
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

STYLES = Path(__file__).parent.parent / "static" / "styles"

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISION = {
    "typical": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
BLOCKS = [f"block-{name}" for name in ("red", "blue", "purple", "green", "yellow")]
THEMES = ("light", "dark", "pastel", "contrast", "blueprint", "sunset", "aurora")


def tokens(theme):
    css = (STYLES / "tokens.css").read_text() + (STYLES / "themes.css").read_text()
    rules = re.findall(
        r"([^{}]+)\{([^}]*)\}", re.sub(r":not\(.*?\)|/\*.*?\*/", "", css, flags=re.S)
    )
    applying = (body for selector, body in rules if ":root" in selector or f'"{theme}"' in selector)
    return dict(re.findall(r"--([\w-]+): #(\w+);", "".join(applying)))


def luminance(digits, vision="typical"):
    channels = (
        np.array(
            list(bytes.fromhex(re.sub(".", r"\g<0>\g<0>", digits) if len(digits) == 3 else digits))
        )
        / 255
    )
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return (VISION[vision] @ linear).clip(0, 1) @ (0.2126, 0.7152, 0.0722)


def contrast(colours, first, second):
    darker, lighter = sorted(luminance(colours[name]) for name in (first, second))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("vision", VISION)
@pytest.mark.parametrize("theme", THEMES)
def test_the_block_colours_differ_in_lightness_for_any_colour_vision(theme, vision):
    lightness = [116 * luminance(tokens(theme)[name], vision) ** (1 / 3) - 16 for name in BLOCKS]
    assert min(lighter - darker for darker, lighter in pairwise(lightness)) >= 4


@pytest.mark.parametrize("theme", THEMES)
def test_text_and_shapes_stand_out_from_what_lies_behind_them(theme):
    """axe-core cannot judge text on a gradient, and most of the page is one."""
    colours = tokens(theme)
    grounds = ("page", "glow-warm", "glow-cool", "surface", "sunken", "accent-soft")
    inks = ("ink", "ink-soft", "accent", "good", "bad", "gold")
    texts = [(ink, ground) for ink in inks for ground in grounds]
    texts += [("on-accent", "accent"), ("gold", "gold-soft"), ("ink", "bad-soft")]
    shapes = [(block, "field") for block in BLOCKS] + [("hole-floor", "sunken")]
    assert [each for each in texts if contrast(colours, *each) < 4.5] == []
    assert [each for each in shapes if contrast(colours, *each) < 3] == []
