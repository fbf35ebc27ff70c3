"""All that can happen to the arcade: input, and reports from the page around it."""

from dataclasses import dataclass
from typing import Literal

from shape_arcade.kit.inputs import Input


@dataclass(frozen=True)
class Navigate:
    """The address changed, by a link or by Back or Forward."""

    fragment: str
    run_id: str = ""  # of the run that this entry of the history last showed
    panel: str = ""  # that was open over it


class Interrupt:
    """The tab was hidden."""


class Refresh:
    """Another tab may have written something, or the day may have turned."""


@dataclass(frozen=True)
class News:
    """From the loader: `update`, `kept`, and `offline` or `at-risk`, each perhaps with `newly-`."""

    kind: str


@dataclass(frozen=True)
class FileChosen:
    name: str
    content: bytes | Literal["unreadable", "too large"]


@dataclass(frozen=True)
class Copied:
    text: str
    has_worked: bool


Report = Navigate | Interrupt | Refresh | News | FileChosen | Copied
Message = Input | Report
