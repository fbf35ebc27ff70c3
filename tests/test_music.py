from math import cos, hypot, sin, tau

import pytest

from shape_arcade.dom.music import pluck, scores

PENTATONIC = {0, 2, 4, 7, 9}


def strength(samples, hertz):
    turns = [tau * hertz * index / 22_050 for index in range(len(samples))]
    return hypot(
        *(sum(s * wave(t) for s, t in zip(samples, turns, strict=True)) for wave in (sin, cos))
    )


@pytest.mark.parametrize(("period", "hertz"), [(150, 146.5), (50, 436.6)])
def test_a_plucked_string_is_in_tune_and_dies_away(period, hertz):
    samples = pluck.pluck(period, 2)
    assert pluck.frequency(period) == pytest.approx(hertz, abs=0.05)
    heard = max(
        (hertz * 2 ** (cents / 1200) for cents in range(-40, 41, 10)),
        key=lambda each: strength(samples[:11_000], each),
    )
    assert heard == hertz
    assert 0.5 < max(map(abs, samples)) < 1
    assert max(map(abs, samples[-period:])) < 0.005


def test_the_strings_stay_in_the_effects_scale_and_in_their_bar_and_vary_by_verse():
    bars = [list(scores.strings(bar)) for bar in range(49)]
    assert {note.pitch % 12 for bar in bars for note in bar} == PENTATONIC
    assert all(0 <= note.at < scores.BAR for bar in bars for note in bar)
    tunes = [[note.pitch for note in bars[first][4:]] for first in (0, 16, 32, 48)]
    assert tunes == [[64, 67, 69, 67], [76, 79, 81, 79], [76], [64, 67, 69, 67]]


def test_no_two_bars_of_the_garden_are_alike_and_quick_play_adds_chimes():
    assert len({tuple(scores.garden(bar, 0)) for bar in range(200)}) == 200

    def chimes(pace):
        return [n.pitch % 12 for bar in range(50) for n in scores.garden(bar, pace) if n.length > 3]

    assert len(chimes(1)) == len(chimes(0)) + 200
    assert set(chimes(1)) == PENTATONIC
