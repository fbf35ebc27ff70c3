"""The edits that turn one tree into another, leaving in place every node that can stay."""

from collections.abc import Iterator
from typing import NamedTuple

from shape_arcade.kit.tree import Node

# Child indexes from the root, valid at the moment when the edit is applied.
Path = tuple[int, ...]


class SetAttribute(NamedTuple):
    path: Path
    name: str
    value: str | None


class SetText(NamedTuple):
    path: Path
    text: str


class RemoveChild(NamedTuple):
    path: Path
    place: int


class InsertChild(NamedTuple):
    path: Path
    place: int
    node: Node


class MoveChild(NamedTuple):
    path: Path
    place: int
    origin: int


Edit = SetAttribute | SetText | RemoveChild | InsertChild | MoveChild


def diff(old: Node, new: Node, path: Path = ()) -> Iterator[Edit]:
    if old.attributes != new.attributes:
        for name in old.attributes.keys() - new.attributes.keys():
            yield SetAttribute(path, name, None)
        for name, value in new.attributes.items():
            if old.attributes.get(name) != value:
                yield SetAttribute(path, name, value)
    # Setting text empties an element, so it comes after children leave and before any arrive.
    if old.text and not new.text:
        yield SetText(path, "")
    if [child.key for child in old.children] != [child.key for child in new.children]:
        yield from _diff_children(_by_identity(old), _by_identity(new), path)
    else:  # as it is for nearly every node, and this is far quicker
        for place, child in enumerate(new.children):
            if child != old.children[place]:
                yield from diff(old.children[place], child, (*path, place))
    if new.text and new.text != old.text:
        yield SetText(path, new.text)


_Children = dict[tuple[str, int], Node]


def _by_identity(parent: Node) -> _Children:
    """Siblings that share a key are told apart by their order."""
    seen: dict[str, int] = {}
    children: _Children = {}
    for child in parent.children:
        seen[child.key] = count = seen.get(child.key, 0) + 1
        children[child.key, count] = child
    return children


def _diff_children(old: _Children, new: _Children, path: Path) -> Iterator[Edit]:
    # Removing first means that the others need not move, which would cost them their focus.
    order: list[tuple[str, int]] = []
    for identity in old:
        if identity in new:
            order.append(identity)
        else:
            yield RemoveChild(path, len(order))
    for place, (identity, child) in enumerate(new.items()):
        if identity not in old:
            order.insert(place, identity)
            yield InsertChild(path, place, child)
            continue
        if order[place] != identity:
            origin = order.index(identity)
            order.insert(place, order.pop(origin))
            yield MoveChild(path, place, origin)
        if old[identity] != child:
            yield from diff(old[identity], child, (*path, place))
