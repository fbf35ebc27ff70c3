"""What a pointer does, for `Visit.send`, which looks up each zone's `data-gesture`."""

from shape_arcade.kit.gestures import Down, Move, Up
from shape_arcade.kit.inputs import Box, Point

# Shape Grid's cells are 40 pixels. Each piece is 40 by 20, below the board.
LANDMARKS = {
    "board": Box(0, 0, 320, 320),
    **{f"dock-{n}": Box(30 + 106 * n, 400, 40, 20) for n in range(3)},
}


def down(zone, x=0, y=0, *, size=100, device="mouse", pointer=1, time=0, kind=""):
    return Down(pointer, device, time, Point(x, y), zone, kind, Box(0, 0, size, size), LANDMARKS)


def move(zone, x, y, *, pointer=1, landmarks=None):
    return Move(pointer, Point(x, y), zone, landmarks)


def up(zone, x=0, y=0, *, pointer=1, time=0):
    return Up(pointer, time, Point(x, y), zone)


def tap(zone, *, device="touch", pointer=1, time=0):
    """It wobbles a little."""
    return (
        down(zone, device=device, pointer=pointer, time=time),
        up(zone, 4, 4, pointer=pointer, time=time + 80),
    )


def drag(start, end, *, device="touch", pointer=1, time=0):
    return (
        down(start, device=device, pointer=pointer, time=time),
        move(end, 300, 50, pointer=pointer),
        up(end, 300, 50, pointer=pointer, time=time + 400),
    )
