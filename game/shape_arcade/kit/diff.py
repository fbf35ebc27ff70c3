"""The edits that turn one tree into another, leaving in place every node that can stay."""

from operator import attrgetter, ne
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


def diff(old: Node, new: Node) -> list[Edit]:
    edits: list[Edit] = []
    _diff(old, new, (), edits)
    return edits


def _diff(old: Node, new: Node, path: Path, edits: list[Edit]) -> None:
    _, _, old_attributes, old_text, old_children = old
    _, _, attributes, text, children = new
    if old_attributes != attributes:
        edits += [
            SetAttribute(path, name, None) for name in old_attributes if name not in attributes
        ]
        for name, value in attributes.items():
            if old_attributes.get(name) != value:
                edits.append(SetAttribute(path, name, value))
    # Setting text empties an element, so it comes after children leave and before any arrive.
    if old_text and not text:
        edits.append(SetText(path, ""))
    if old_children != children:
        if [*map(_key_of, old_children)] != [*map(_key_of, children)]:
            _diff_children(_by_identity(old), _by_identity(new), path, edits)
        else:  # as it is for nearly every node, and this is far quicker
            for place, changed in enumerate(map(ne, old_children, children)):
                if changed:
                    _diff(old_children[place], children[place], (*path, place), edits)
    if text and text != old_text:
        edits.append(SetText(path, text))


_key_of = attrgetter("key")
_Children = dict[tuple[str, int], Node]


def _by_identity(parent: Node) -> _Children:
    """Siblings that share a key are told apart by their order."""
    seen: dict[str, int] = {}
    children: _Children = {}
    for child in parent.children:
        seen[child.key] = count = seen.get(child.key, 0) + 1
        children[child.key, count] = child
    return children


def _diff_children(old: _Children, new: _Children, path: Path, edits: list[Edit]) -> None:
    # Removing first means that the others need not move, which would cost them their focus.
    order: list[tuple[str, int]] = []
    for identity in old:
        if identity in new:
            order.append(identity)
        else:
            edits.append(RemoveChild(path, len(order)))
    for place, (identity, child) in enumerate(new.items()):
        if identity not in old:
            order.insert(place, identity)
            edits.append(InsertChild(path, place, child))
            continue
        if order[place] != identity:
            origin = order.index(identity)
            order.insert(place, order.pop(origin))
            edits.append(MoveChild(path, place, origin))
        if old[identity] != child:
            _diff(old[identity], child, (*path, place), edits)
