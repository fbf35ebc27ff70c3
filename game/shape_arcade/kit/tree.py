"""The tree of HTML and SVG nodes that every view returns, and its markup."""

from functools import cache
from html import escape
from typing import NamedTuple


class Node(NamedTuple):
    """An element. It holds text or children, never both, so a child's index is its DOM index."""

    tag: str
    key: str
    attributes: dict[str, str]
    text: str
    children: tuple["Node", ...]

    def __hash__(self) -> int:
        """So that a view which is given an icon can be cached."""
        return hash(self.key)


def el(selector: str, *content: Node | str | None, **attributes: str | int | bool | None) -> Node:
    """Make a node: `el("button.tile", icon, data_source="arch", disabled=False)`.

    Underscores in names become hyphens. None is left out, as a child or as a value. A bool is
    spelled out for `aria-*`, and elsewhere decides whether the attribute is there. The selector
    and the optional `key` identify the node among its siblings from one drawing to the next.
    """
    tag, classes = _selected(selector)
    key = f"{selector}#{attributes.pop('key')}" if "key" in attributes else selector
    written = {"class": classes} if classes else {}
    for name, value in attributes.items():
        if value is True or value is False:
            value = ("true" if value else "false") if name[:5] == "aria_" else "" if value else None
        if value is not None:
            written[_hyphenated(name)] = f"{value}"
    text, children = "", []
    for part in content:
        if isinstance(part, Node):
            children.append(part)
        elif part:
            text += part
    if text and children:
        raise ValueError(f"<{tag}> holds both text and elements; wrap the text in a span")
    return Node(tag, key, written, text, tuple(children))


@cache
def _selected(selector: str) -> tuple[str, str]:
    tag, _, classes = selector.partition(".")
    return tag, classes.replace(".", " ")


@cache
def _hyphenated(name: str) -> str:
    return name.replace("_", "-")


def markup(node: Node) -> str:
    """Serialise a tree. Text and values are escaped, so nothing in them can become markup."""
    attributes = "".join([f' {name}="{escape(value)}"' for name, value in node.attributes.items()])
    inside = escape(node.text) if node.text else "".join([markup(each) for each in node.children])
    return f"<{node.tag}{attributes}>{inside}</{node.tag}>"


def plain_text(node: Node) -> str:
    return node.text or " ".join(filter(None, map(plain_text, node.children)))
