from typing import Literal, NamedTuple


class Remark(NamedTuple):
    """A sentence for the status line."""

    text: str
    tone: Literal["plain", "good", "bad", "tip"] = "plain"
