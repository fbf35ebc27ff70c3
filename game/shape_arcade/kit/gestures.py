"""The one gesture recogniser: any number of pointers become one gesture at a time.

The gesture goes to the pointer that is most plainly playing. So a finger or palm that only rests
on the board blocks nothing, and makes no move when it lifts.
"""

from dataclasses import dataclass
from math import dist
from typing import NamedTuple

from shape_arcade.kit.inputs import (
    Box,
    Cancel,
    Drag,
    Drop,
    Gesture,
    Landmarks,
    Point,
    Press,
    Swipe,
    Tap,
)
from shape_arcade.rules.cells import Cell

TAP_TRAVEL = 10  # a tap wobbles by a few pixels
QUICK_TAP_MS = 500
_SWIPE_SHARE_OF_ZONE = 1 / 3


class Down(NamedTuple):
    pointer: int
    device: str  # mouse, pen or touch
    time: float
    at: Point
    zone: str
    kind: str  # the zone's `data-gesture`: drag, swipe, or "" if it only takes taps
    box: Box
    landmarks: Landmarks


class Move(NamedTuple):
    pointer: int
    at: Point
    zone: str
    landmarks: Landmarks | None = None  # if they have moved


class Up(NamedTuple):
    pointer: int
    time: float
    at: Point
    zone: str


class Lost(NamedTuple):
    """It has gone without finishing. None is every pointer."""

    pointer: int | None = None


Signal = Down | Move | Up | Lost


@dataclass(eq=False)
class _Contact:
    down: Down
    landmarks: Landmarks
    has_moved: bool = False
    has_left_zone: bool = False
    is_underneath: bool = False  # another pointer has come down since

    @property
    def is_carrying(self) -> bool:
        return self.down.kind == "drag" and self.has_moved and self.has_left_zone

    def follow(self, at: Point, zone: str) -> None:
        self.has_left_zone |= zone != self.down.zone
        if self.down.kind == "swipe":
            self.has_moved = _direction(self.down, at) is not None
        else:
            self.has_moved |= dist(self.down.at, at) >= TAP_TRAVEL


class Recogniser:
    def __init__(self) -> None:
        self._contacts: dict[int, _Contact] = {}
        self._owner: _Contact | None = None  # of the gesture under way
        self._pen: int | None = None  # while it is down, even if its gesture is over

    @property
    def is_engaged(self) -> bool:
        """Whether any other touch is most likely an accident."""
        return self._pen is not None or bool(self._owner and self._owner.is_carrying)

    def feed(self, signal: Signal) -> list[Gesture]:
        if isinstance(signal, Down):
            # The same pointer cannot go down twice, so its release was lost.
            return self.feed(Lost(signal.pointer)) + self._land(signal)
        if not isinstance(signal, Move) and signal.pointer in (None, self._pen):
            self._pen = None
        if signal.pointer is None:
            return self.call_off()
        contact = self._contacts.get(signal.pointer)
        if contact and isinstance(signal, Move):
            return self._move(contact, signal)
        self._contacts.pop(signal.pointer, None)
        if contact and isinstance(signal, Up):
            return self._lift(contact, signal)
        return self._end(Cancel()) if contact and contact is self._owner else []

    def call_off(self) -> list[Gesture]:
        """Pointers that are down now mean nothing more."""
        self._contacts.clear()
        return self._end(Cancel()) if self._owner else []

    def _land(self, down: Down) -> list[Gesture]:
        if down.device == "touch" and self._pen is not None:
            return []  # the palm of the hand that holds it
        gestures: list[Gesture] = []
        if down.device == "pen":
            gestures, self._pen = self.call_off(), down.pointer
        for other in self._contacts.values():
            other.is_underneath = True
        contact = self._contacts[down.pointer] = _Contact(down, down.landmarks)
        is_taken = self._owner and self._owner.has_moved
        return gestures if is_taken else gestures + self._hand_to(contact)

    def _move(self, contact: _Contact, move: Move) -> list[Gesture]:
        contact.follow(move.at, move.zone)
        contact.landmarks = move.landmarks or contact.landmarks
        if not (contact.has_moved and self._may_drag(contact)):
            return []
        if contact.down.kind == "swipe":
            return self._finish(contact, move.at, move.zone)
        return [*self._hand_to(contact), Drag(move.at, move.zone, contact.landmarks)]

    def _lift(self, contact: _Contact, up: Up) -> list[Gesture]:
        contact.follow(up.at, up.zone)  # a flick can be so quick that this is the first news of it
        down, owner = contact.down, self._owner
        # Where there is nothing to drag, a tap may slide as far as the zone's edge.
        if contact.has_moved and (down.kind or up.zone != down.zone):
            return self._finish(contact, up.at, up.zone) if self._may_drag(contact) else []
        was_resting = contact.is_underneath and up.time - down.time > QUICK_TAP_MS
        if contact is not owner and (was_resting or (owner and owner.is_carrying)):
            return []
        if was_resting:
            return self._end(Cancel())
        return self._hand_to(contact) + self._end(Tap(down.zone, down.device == "mouse"))

    def _may_drag(self, contact: _Contact) -> bool:
        owner = self._owner
        if owner is None or owner is contact or not owner.has_moved:
            return True
        return not owner.is_carrying and (
            contact.is_carrying or contact.down.time > owner.down.time
        )

    def _hand_to(self, contact: _Contact) -> list[Gesture]:
        if contact is self._owner:
            return []
        down, displaced, self._owner = contact.down, self._owner, contact
        press = Press(down.at, down.zone, down.box, contact.landmarks, down.device == "touch")
        return [Cancel(), press] if displaced else [press]

    def _finish(self, contact: _Contact, at: Point, zone: str) -> list[Gesture]:
        """Any pointer that has sat through another's drag was only resting."""
        down = contact.down
        direction = _direction(down, at) if down.kind == "swipe" else None
        ending = Swipe(down.zone, direction) if direction else Drop(at, zone, contact.landmarks)
        self._contacts.clear()
        return self._hand_to(contact) + self._end(ending)

    def _end(self, ending: Gesture) -> list[Gesture]:
        self._owner = None
        return [ending]


def _direction(down: Down, at: Point) -> Cell | None:
    """The longer axis decides, and a tie goes to the horizontal."""
    across, below = at.x - down.at.x, at.y - down.at.y
    if max(abs(across), abs(below)) < down.box.width * _SWIPE_SHARE_OF_ZONE:
        return None
    if abs(across) >= abs(below):
        return 0, 1 if across > 0 else -1
    return 1 if below > 0 else -1, 0
