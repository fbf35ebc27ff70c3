"""Each family's outline, from its variations, at any size. y runs down, and angles clockwise."""

from collections.abc import Iterable
from math import cos, radians, sin

from shape_arcade.kit.outline import Corner

Outline = list[Corner]


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Corner:
    return x + radius * cos(radians(degrees)), y + radius * sin(radians(degrees))


def arc(x: float, y: float, radius: float, start: int, end: int) -> Outline:
    steps = max(2, abs(end - start) // 18)
    return [polar(radius, start + (end - start) * step / steps, x, y) for step in range(steps + 1)]


def around(count: int, *sector: Corner) -> Outline:
    """One sector, repeated. Each of its corners is a radius, and a share of the sector's angle."""
    return [
        polar(radius, (index + share) * 360 / count - 90)
        for index in range(count)
        for radius, share in sector
    ]


def symmetric(right_side: Iterable[Corner]) -> Outline:
    corners = list(right_side)
    return corners + [(-x, y) for x, y in reversed(corners) if x]


def key(head: int, teeth: int) -> Outline:
    heads: dict[int, Outline] = {
        1: arc(0, 0, 31, 22, 338),
        2: [(25, 11), (25, 28), (-29, 28), (-29, -28), (25, -28), (25, -11)],
        3: [(27, 11), (-2, 40), (-42, 0), (-2, -40), (27, -11)],
    }
    bits = [
        corner
        for x in range(100, 100 - 24 * teeth, -24)
        for corner in ((x, 11), (x, 36), (x - 15, 36), (x - 15, 11))
    ]
    return [*heads[head], (100, -11), *bits[1:]]


def flag(fly: int, depth: int) -> Outline:
    bottom = 28 + 16 * depth
    middle = bottom / 2
    ends: dict[int, Outline] = {
        1: [(56, 0), (96, middle), (56, bottom)],
        2: [(80, 0), (80, bottom)],
        3: [(92, 0), (58, middle), (92, bottom)],
    }
    return [(0, -8), (16, -8), (16, 0), *ends[fly], (16, bottom), (16, 98), (0, 98)]


def pinwheel(blades: int, breadth: int) -> Outline:
    return around(blades, (4 + 11 * breadth, 0), (52, 0.05), (33 + 5 * breadth, 0.58))


def bolt(strokes: int, breadth: int) -> Outline:
    height, width = 96 / strokes, 22 + 12 * breadth
    slant, step = height * 0.62, width * 0.56
    left: Outline = [(0, 0)]
    right: Outline = [(width, 0)]
    for index in range(1, strokes):
        x, y = (index - 1) * (step - slant) - slant, index * height
        left += [(x - 4, y + 8), (x + step - 4, y + 8)]
        right += [(x + width + 4, y - 8), (x + width + step + 4, y - 8)]
    return [*right, (left[-1][0] - slant * 0.3, 100), *reversed(left)]


def hook(tip: int, top: int) -> Outline:
    tops: dict[int, Outline] = {
        1: [(14, -66), (38, -66)],
        2: [(14, -50), (-10, -50), (-10, -70), (56, -70), (56, -50), (38, -50)],
        3: [(14, -40), *arc(26, -58, 23, 135, 405), (38, -40)],
    }
    reach = 18 * tip - 14
    return [
        *tops[top],
        *arc(0, 0, 38, 0, 180),
        (-38, -reach),
        (-14, -reach),
        *arc(0, 0, 14, 180, 0),
    ]


def stairs(steps: int, length: int) -> Outline:
    run, rise = (74 + 18 * length) / steps, (84 - 8 * length) / steps
    treads = (
        corner
        for step in range(steps)
        for corner in ((step * run, -(step + 1) * rise), ((step + 1) * run, -(step + 1) * rise))
    )
    return [(0, 0), *treads, (steps * run, 0)]


def boot(shaft: int, sole: int) -> Outline:
    top = -44 - 18 * shaft
    soles: dict[int, Outline] = {
        1: [(0, 0)],
        2: [(48, 0), (44, -17), (24, -17), (24, 4), (0, 4)],
        3: [(62, 0), (36, -20), (18, -20), (15, 16), (0, 16)],
    }
    return [(-2, top), (42, top), (40, -42), *arc(68, -18, 18, 280, 450), *soles[sole]]


def fish(tail: int, fin: int) -> Outline:
    tails: dict[int, Outline] = {
        1: [(-64, 23), (-64, -23)],
        2: [(-80, 36), (-58, 0), (-80, -36)],
        3: arc(-32, 0, 48, 128, 232),
    }
    fins: dict[int, Outline] = {
        1: [(-26, -19), (-32, -52), (-14, -46), (4, -28), (16, -26), (30, -18)],
        2: [(-24, -20), (-8, -27), (0, -28), (0, -60), (20, -44), (32, -17)],
    }
    belly = [(47, 0), (32, 18), (14, 27), (-6, 28), (-24, 20), (-38, 8)]
    return [*belly, *tails[tail], (-38, -8), *fins[fin]]


def boat(sail: int, hull: int) -> Outline:
    sails: dict[int, Outline] = {
        1: [(-20, -78), (44, -12)],
        2: [*arc(-20, -12, 58, 270, 360)],
        3: [(-20, -68), (36, -68), (10, -40), (36, -12)],
    }
    depth = 10 + 13 * hull
    below = [(50, 0), (32, depth), (-32, depth), (-50, 0)]
    return [(-20, 0), *sails[sail], (-6, -12), (-6, 0), *below]


def house(roof: int, door: int) -> Outline:
    peak, x = 6 + 20 * roof, 19 * door - 38
    chimney = [(16, -peak * 34 / 50), (16, -peak - 6), (35, -peak - 6), (35, -peak * 15 / 50)]
    doorway = [(x + 10, 50), (x + 10, 20), (x - 10, 20), (x - 10, 50)]
    return [
        (-50, 0),
        (0, -peak),
        *chimney,
        (50, 0),
        (40, 0),
        (40, 50),
        *doorway,
        (-40, 50),
        (-40, 0),
    ]


def tag(notch: int, depth: int) -> Outline:
    x, floor = 20 * notch - 34, 4 + 17 * depth
    cut = [(x - 11, 0), (x - 11, floor), (x + 11, floor), (x + 11, 0)]
    return [(-58, 32), (-36, 0), *cut, (50, 0), (50, 64), (-36, 64)]


def star(points: int, depth: int) -> Outline:
    return around(points, (54, 0), (39 - 8 * depth, 0.5))


def gear(teeth: int, depth: int) -> Outline:
    root = 45 - 8 * depth
    return around(teeth, (root, -0.28), (50, -0.17), (50, 0.17), (root, 0.28))


def flower(petals: int, depth: int) -> Outline:
    waist = 44 - 12 * depth
    petal = ((44, -0.37), (50, -0.22), (52, 0), (50, 0.22), (44, 0.37), (waist, 0.5))
    return around(petals, *petal)


def crown(points: int, depth: int) -> Outline:
    gaps = 2 * points - 2
    top = [(100 * step / gaps - 50, 8 + 17 * depth if step % 2 else 0) for step in range(gaps + 1)]
    return [*top, (40, 72), (-40, 72)]


def arrow(head: int, tail: int) -> Outline:
    tails: dict[int, Outline] = {
        1: [(16, 96), (0, 96)],
        2: [(16, 66), (32, 82), (32, 104), (0, 84)],
        3: [(16, 62), *arc(0, 80, 25, -40, 80), (0, 105)],
    }
    return symmetric([(0, -4), (22 + 13 * head, 44), (16, 44), *tails[tail]])


def tree(tiers: int, trunk: int) -> Outline:
    side: Outline = [(0, -4)]
    for tier in range(1, tiers + 1):
        reach, y = 16 + 32 * tier / tiers, 80 * tier / tiers
        side += [(reach, y), (reach - 19 if tier < tiers else 4 + 7 * trunk, y)]
    return symmetric([*side, (4 + 7 * trunk, 86 + 10 * trunk)])
