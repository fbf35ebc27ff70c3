"""A plucked string, by Karplus and Strong's method: each period is the last one, smoothed."""

from itertools import pairwise

from shape_arcade.rules.chance import Pcg32

SAMPLE_RATE = 22_050

_PLUCKED_AT = 0.17  # of the string's length
_SCRAPE = 0.22  # the share of noise in the first period
_LEFT_AT_END = 0.004


def frequency(period: int) -> float:
    """Smoothing delays each period by half a sample."""
    return SAMPLE_RATE / (period + 0.5)


def pluck(period: int, seconds: float) -> list[float]:
    chance, periods = Pcg32.seeded(period), round(seconds * SAMPLE_RATE / period)
    places = (index / period for index in range(period))
    shape = [
        min(x / _PLUCKED_AT, (1 - x) / (1 - _PLUCKED_AT)) + _SCRAPE * chance.below(100) / 100
        for x in places
    ]
    middle = sum(shape) / period
    samples = [0.0, *(1.5 * (each - middle) for each in shape)]
    half = _LEFT_AT_END ** (1 / periods) / 2
    for _ in range(periods):
        samples += [half * (one + other) for one, other in pairwise(samples[-period - 1 :])]
    return samples
