"""Links as this release writes them. People keep links: never change one here, only add more."""

from typing import NamedTuple


class Link(NamedTuple):
    deal: str
    code: str
    moves: str
    score: int

    @property
    def watch(self):
        return f"{self.deal}&watch={self.code}"

    @property
    def race(self):
        return f"{self.deal}&race={self.code}"


CLASSIC = Link(
    "#/match?seed=7",
    "1000cy0ub1rjn1u1m0p020r0p252f091t291k",
    "c2-c3 c1-c2 e4-f4 c1-d1 g4-h4 e4-f4 f3-f4 h4-h5 c2-d2 b2-b3 b4-b5 a1-a2",
    3360,
)
SPECIALS = Link(
    "#/match?mode=specials&seed=7",
    "1000ejwjd2kwd1u341m0p020r0p252f091t291k34",
    "c2-c3 hint c1-c2 e4-f4 c1-d1 g4-h4 e4-f4 f3-f4 h4-h5 c2-d2 b2-b3 b4-b5 a1-a2 hint",
    3160,
)
JOURNEY = Link(
    "#/match?mode=journey&stage=12&seed=12",
    "10008pnckatud072d1q25061x0u27",
    "a2-b2 f4-f5 g1-g2 f3-f4 g1-h1 f2-f3 c5-d5 h3-h4",
    3880,
)
DAILY = Link(
    "#/match?daily=2027-03-09",
    "1000ub4tr4hr60j0l2o292y2z1319331y0b0n1m1g0x151f071f2b132l0u040n061t1w2j2r",
    "f3-g3 a4-b4 a6-a7 b4-b5 c7-c8 d7-d8 e6-f6 d7-e7 h7-h8 g2-g3 e2-f2 c4-d4 c1-c2 d8-e8 f5-g5 "
    "g6-h6 c8-d8 a2-b2 c8-d8 d4-d5 e6-f6 f5-f6 c5-d5 e1-f1 c4-d4 g1-h1 b2-b3 e2-e3 d5-d6 d6-d7",
    6240,
)
GRID = Link(
    "#/grid?mode=standard&size=9&seed=7",
    "1001fze2fomet305w2a006e3h4r6z0r366g1e3m1r5q1a40702x2c7e4i11732u6h00237t4032661j044i5l0w6e8d"
    "4u4a0p646i4v1o0e2v6o5q3g",
    "2@i1 3@c2 1@c9 1@a1 3@a4 2@f3 2@b8 3@b6 1@h3 2@e2 3@c4 1@a6 2@a4 1@d7 3@g1 1@g5 2@e5 3@c6 "
    "2@f1 1@e9 3@g7 2@c7 1@h4 3@f6 2@c1 3@d4 1@a1 1@f8 3@b9 2@e5 2@a2 3@c3 1@f6 1@e1 2@c7 3@b1 "
    "1@c4 3@a4 swap:2 2@e8 2@e6 1@f3 3@a3 3@e4 2@f8 1@a7 1@e2 2@d1 3@a5 3@g1 2@e3",
    8410,
)
PAIRS = Link(
    "#/pairs?seed=default",
    "10005flyjdl7p030d030000",
    "arch>arch capsule>capsule hexagon>hexagon diamond>diamond chevron>chevron",
    1000,
)
CHALLENGE = Link(
    "#/pairs?mode=challenge&seed=7",
    "1000dt1bcdsxz020c0400000c00050100000j0d",
    "hexagon>hexagon arch>arch diamond>diamond capsule>capsule chevron>chevron boat-2-2>boat-2-2 "
    "flag-3-2>flag-3-2 flower-4-2>flower-4-2 crown-5-2>crown-5-2 bolt-3-2>bolt-3-2 "
    "stairs-4-1>key-3-3 key-3-3>key-3-3 tag-3-2>tag-3-2",
    2400,
)
LINKS = (CLASSIC, SPECIALS, JOURNEY, DAILY, GRID, PAIRS, CHALLENGE)
