"""The status line."""

from typing import Literal, NamedTuple

from shape_arcade.kit.language import _


class StatusMessage(NamedTuple):
    """A sentence for the status line. A long reading is spoken whole, and shown cut short."""

    text: str
    tone: Literal["plain", "good", "bad", "tip", "reading"] = "plain"
    unseen: str = ""  # spoken first, and not shown
    is_delayed: bool = False  # until the move has been shown, as it would give the end away

    @property
    def translated(self) -> "StatusMessage":
        """Of one in a table, whose text is only marked."""
        return self._replace(text=_(self.text))
