"""What a puzzle hands to the shell to draw."""

from typing import NamedTuple

from shape_arcade.kit.tree import Node


class Button(NamedTuple):
    action: str
    label: str
    icon: Node
    enabled: bool = True
    value: str | None = None


class Result(NamedTuple):
    """The summary of a finished run. The first button is the main one.

    With no buttons it is an aside, which takes the summary's place and shows only its details.
    """

    title: str
    picture: Node | None
    buttons: tuple[Button, ...]
    details: Node | None = None
    onward: Button | None = None  # to another mode. It comes first, unless the game is embedded
    remark: Node | None = None  # right under the title
    is_failure: bool = False  # so its score is not held up against the best


class Screen(NamedTuple):
    board: Node
    buttons: tuple[Button, ...] | None = None  # None is Restart and New
    gauges: tuple[Node, ...] = ()  # shown beside the score
    result: Result | None = None  # a finished run that has none gets a plain one
    held: Node | None = None  # drawn above everything, wherever a Carry puts it
    wants_hover: bool = False  # otherwise no Python runs while a mouse roams


class Mark(NamedTuple):
    """An attribute laid on the element that `target` selects, apart from the tree."""

    target: str
    name: str
    value: str = ""


class KeyHelp(NamedTuple):
    keys: tuple[str, ...]
    does: str


class Guide(NamedTuple):
    rules: tuple[str, ...] = ()  # if every mode has the same
    keys: tuple[KeyHelp, ...] = ()
    reading_keys: tuple[KeyHelp, ...] = ()  # for playing without sight
