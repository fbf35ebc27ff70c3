"""Every sound, as notes for the DOM layer to synthesise. All are in C major pentatonic, so any
of them can ring over any other, and over the music."""

from typing import Literal, NamedTuple

Mood = Literal["lively", "calm"]


class Note(NamedTuple):
    pitch: float  # a MIDI number: 60 is middle C
    at: float  # seconds after the sound begins
    length: float
    level: float
    wave: Literal["sine", "triangle"] = "sine"
    slide: int = 0  # semitones, over its length


class Sound(NamedTuple):
    notes: tuple[Note, ...]
    buzz: int = 0  # milliseconds of vibration


class Mix(NamedTuple):
    """What may be heard just now. The default is silence."""

    effects: float = 0  # volumes run from 0 to 1
    music: float = 0
    vibrates: bool = False
    is_calm: bool = False
    pace: float = 0  # from 0, at rest, to 1, at the quickest play

    @property
    def is_audible(self) -> bool:
        return bool(self.effects or self.music)


_LADDER = (72, 76, 79, 81, 84, 88, 91, 93, 96)


def _bells(*pitches: int, gap: float, at: float = 0, ring: float = 0.5) -> tuple[Note, ...]:
    return tuple(
        Note(pitch, at + index * gap, ring, 0.24, "triangle") for index, pitch in enumerate(pitches)
    )


def chime(step: int, at: float = 0) -> Sound:
    """Higher at each step of a cascade or combo, counting from 1."""
    pitch = _LADDER[min(max(step, 1), len(_LADDER)) - 1]
    return Sound((Note(pitch, at, 0.55, 0.3), Note(pitch + 12, at + 0.05, 0.3, 0.1)), buzz=14)


PICK = Sound((Note(79, 0, 0.06, 0.25, "triangle", slide=5),), buzz=5)
PLACE = Sound((Note(60, 0, 0.1, 0.4, "triangle", slide=-7), Note(91, 0, 0.025, 0.1)), buzz=9)
REFUSAL = Sound((Note(57, 0, 0.13, 0.3, "triangle"), Note(52, 0.11, 0.2, 0.3, "triangle")), buzz=24)
BLAST = Sound((Note(55, 0, 0.36, 0.42, "triangle", slide=-19),), buzz=28)
SHIMMER = Sound(_bells(81, 86, 93, gap=0.05, ring=0.25))
AWARD = Sound(_bells(79, 84, 88, 91, gap=0.08, at=0.3), buzz=18)
WIN = Sound((*_bells(72, 76, 79, gap=0.11), *_bells(72, 79, 84, gap=0.02, at=0.38, ring=1.2)), 30)
LOSS = Sound((*_bells(67, 64, 62, gap=0.17), *_bells(57, gap=0, at=0.55, ring=1.1)), buzz=30)
