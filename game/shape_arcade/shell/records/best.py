"""A best score. That of assisted runs is kept apart."""

from typing import NamedTuple

from shape_arcade.rules.records import Record, as_whole


class Best(NamedTuple):
    score: int = 0
    assisted: int = 0

    def to_beat(self, is_assisted: bool) -> int:
        return self.assisted if is_assisted else self.score

    def merged(self, other: "Best") -> "Best":
        return Best(*map(max, self, other))


def decode_best(record: Record) -> Best:
    return Best(
        as_whole(record.get("score"), "score"), as_whole(record.get("assisted", 0), "assisted")
    )
