"""Keeps a part of the document equal to a tree."""

from typing import NamedTuple

from shape_arcade.dom.browser import Element, Js, Methods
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

_Children = Methods("HTMLCollection")


class _Found(NamedTuple):
    """Elements are remembered, as each step from one to its child crosses the bridge twice."""

    element: Js
    children: dict[int, "_Found"]


class Patcher:
    def __init__(self, container: Js) -> None:
        self._container = container
        self._root = _Found(container.firstElementChild, {})

    def patch(self, drawn: Node | None, tree: Node) -> None:
        if drawn is None:
            self._container.innerHTML = markup(tree)
            self._root = _Found(self._container.firstElementChild, {})
            return
        for edit in diff(drawn, tree):
            element, children = self._find(edit.path)
            _apply(edit, element)
            if not isinstance(edit, SetAttribute):
                children.clear()

    def _find(self, path: Path) -> _Found:
        found = self._root
        for place in path:
            if place not in found.children:
                found.children[place] = _Found(_child(found.element, place), {})
            found = found.children[place]
        return found


def _child(element: Js, place: int) -> Js:
    return _Children.item(element.children, place)


def _apply(edit: Edit, element: Js) -> None:
    match edit:
        case SetAttribute(_, name, value):
            if value is None:
                Element.removeAttribute(element, name)
            else:
                Element.setAttribute(element, name, value)
                # A field that has been touched no longer follows its attribute.
                if name == "value" and element.value != value:
                    element.value = value
        case SetText(_, text):
            element.textContent = text
        case RemoveChild(_, place):
            Element.remove(_child(element, place))
        case InsertChild(_, 0, node):
            Element.insertAdjacentHTML(element, "afterbegin", markup(node))
        case InsertChild(_, place, node):
            Element.insertAdjacentHTML(_child(element, place - 1), "afterend", markup(node))
        case MoveChild(_, place, origin):
            Element.before(_child(element, place), _child(element, origin))
