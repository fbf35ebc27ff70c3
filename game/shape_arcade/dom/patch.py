"""Keeps a part of the document equal to a tree."""

from shape_arcade.dom.browser import Js
from shape_arcade.kit.diff import (
    Edit,
    InsertChild,
    MoveChild,
    Path,
    RemoveChild,
    SetAttribute,
    SetText,
    diff,
)
from shape_arcade.kit.tree import Node, markup


def patch(container: Js, drawn: Node | None, tree: Node) -> None:
    if drawn is None:
        container.innerHTML = markup(tree)
        return
    # Edits run from the first child to the last, so an element once found keeps its path.
    found: dict[Path, Js] = {(): container.firstElementChild}
    for edit in diff(drawn, tree):
        _apply(edit, _element_at(edit.path, found))


def _element_at(path: Path, found: dict[Path, Js]) -> Js:
    if path not in found:
        found[path] = _element_at(path[:-1], found).children.item(path[-1])
    return found[path]


def _apply(edit: Edit, element: Js) -> None:
    match edit:
        case SetAttribute(_, name, None):
            element.removeAttribute(name)
        case SetAttribute(_, "value", value):
            # A field that has been touched no longer follows its attribute.
            element.setAttribute("value", value)
            element.value = value
        case SetAttribute(_, name, value):
            element.setAttribute(name, value)
        case SetText(_, text):
            element.textContent = text
        case RemoveChild(_, place):
            element.children.item(place).remove()
        case InsertChild(_, 0, node):
            element.insertAdjacentHTML("afterbegin", markup(node))
        case InsertChild(_, place, node):
            element.children.item(place - 1).insertAdjacentHTML("afterend", markup(node))
        case MoveChild(_, place, origin):
            element.children.item(place).before(element.children.item(origin))
