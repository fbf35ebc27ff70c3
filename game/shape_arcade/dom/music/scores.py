"""What is played, bar by bar. Like the effects, all that has a pitch is in C major pentatonic."""

from collections.abc import Iterator

from shape_arcade.kit.sounds import Note
from shape_arcade.rules.chance import Pcg32, picked

_BEAT = 0.46  # seconds
BAR = 8 * _BEAT

_PITCHES = {
    f"{name}{octave}": 12 * (octave + 1) + step
    for name, step in zip("CDEGA", (0, 2, 4, 7, 9), strict=True)
    for octave in range(2, 7)
}
_CHORDS = {
    "C": "C3 G3 E4 G3",
    "Am": "A2 E3 C4 E3",
    "Dsus": "D3 A3 E4 A3",
    "Em": "E3 G3 D4 G3",
    "Gsus": "G2 D3 A3 D4",
}
# For each bar: the chord that is plucked on every other beat, and the tune's eight beats.
_TUNE = (
    ("C", "E5 . . G5 A5 . G5 ."),
    ("Am", "E5 . . . D5 C5 . ."),
    ("Dsus", "D5 . . E5 G5 . E5 D5"),
    ("Gsus", "D5 . . . . . . ."),
    ("C", "E5 . . G5 A5 . C6 ."),
    ("Am", "A5 . G5 . E5 . . G5"),
    ("Gsus", "D5 . E5 . D5 C5 A4 ."),
    ("C", "C5 . . . . . . ."),
    ("Am", "A4 . C5 . E5 . . D5"),
    ("Em", "E5 . G5 . . . . ."),
    ("Dsus", "A5 . G5 A5 . . D5 ."),
    ("Gsus", "G5 . . . E5 D5 . ."),
    ("Am", "C6 . . A5 G5 . E5 ."),
    ("Em", "G5 . . E5 D5 . . ."),
    ("Gsus", "A4 . C5 D5 . . E5 D5"),
    ("C", "C5 . . . G4 . . ."),
)
_CHIMES = (69, 72, 74, 76, 79, 81, 84)
_CHIME_OVERTONE = 17.6  # semitones: a free bar's second mode is at 2.76 times its first


def strings(bar: int) -> Iterator[Note]:
    """The tune is played low, then high, and then only hinted at, so it comes round slowly."""
    verse, place = divmod(bar, len(_TUNE))
    chord, tune = _TUNE[place]
    chance = Pcg32.seeded(bar)

    def pluck(name: str, beat: int, level: float, shift: int = 0) -> Note:
        # No hand is quite even.
        late, firmness = _between(0, 0.03, chance), _between(0.85, 1, chance)
        return Note(_PITCHES[name] + shift, beat * _BEAT + late, 0, level * firmness)

    for index, name in enumerate(_CHORDS[chord].split()):
        yield pluck(name, 2 * index, 0.2 if index else 0.3)
    for beat, name in enumerate(tune.split()):
        if name != "." and (verse % 3 < 2 or beat == 0):
            yield pluck(name, beat, 0.36, 0 if verse % 3 else -12)


def garden(bar: int, pace: float) -> Iterator[Note]:
    """Chimes, drops of water and birds. Quick play stirs the chimes."""
    chance = Pcg32.seeded(bar)
    gust = _between(0, BAR / 2, chance)
    for _ in range(chance.below(3) + 1 + round(4 * pace)):
        pitch, level = picked(_CHIMES, chance), _between(0.07, 0.16, chance)
        gust += _between(0.1, 0.45, chance)
        yield Note(pitch, gust, 3.4, level)
        yield Note(pitch + _CHIME_OVERTONE, gust, 0.8, level / 4)
    for _ in range(chance.below(3)):
        yield Note(picked(_CHIMES, chance) + 5, _between(0, BAR, chance), 0.11, 0.12, slide=12)
    if bar % 4 == 1 or chance.below(6) == 0:
        yield from _birdsong(chance)


def _birdsong(chance: Pcg32) -> Iterator[Note]:
    at, pitch = _between(0, BAR / 2, chance), 96 + chance.below(7)
    slide, gap = picked((-7, -4, 5, 8), chance), _between(0.09, 0.2, chance)
    calls = 3 + chance.below(4)
    for index in range(calls):
        yield Note(pitch - index / 3, at + index * gap, 0.12, 0.05, slide=slide)
    yield Note(pitch - 3, at + (calls + 1) * gap, 0.4, 0.05, slide=-slide)


def _between(low: float, high: float, chance: Pcg32) -> float:
    return low + (high - low) * chance.below(1000) / 1000
