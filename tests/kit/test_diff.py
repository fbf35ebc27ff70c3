from hypothesis import given, settings
from hypothesis import strategies as st

from shape_arcade.kit.diff import InsertChild, MoveChild, RemoveChild, SetAttribute, SetText, diff
from shape_arcade.kit.tree import el


def mutable(node):
    children = [mutable(child) for child in node.children]
    return {"key": node.key, "attrs": dict(node.attributes), "text": node.text, "kids": children}


def apply(root, edit):
    """What the DOM would do, including that setting text removes every child."""
    element = root
    for index in edit.path:
        element = element["kids"][index]
    kids = element["kids"]
    match edit:
        case SetAttribute(_, name, None):
            del element["attrs"][name]
        case SetAttribute(_, name, value):
            element["attrs"][name] = value
        case SetText(_, text):
            element.update(text=text, kids=[])
        case RemoveChild(_, place):
            del kids[place]
        case InsertChild(_, place, node):
            kids.insert(place, mutable(node))
        case MoveChild(_, place, origin):
            kids.insert(place, kids.pop(origin))


attributes = st.dictionaries(st.sampled_from(["key", "title", "lang"]), st.sampled_from("xy"))
tags = st.sampled_from(["p", "b"])
trees = st.recursive(
    st.builds(
        lambda tag, text, attrs: el(tag, text, **attrs), tags, st.text("ab", max_size=1), attributes
    ),
    lambda inner: st.builds(
        lambda tag, kids, attrs: el(tag, *kids, **attrs),
        tags,
        st.lists(inner, max_size=5),
        attributes,
    ),
    max_leaves=12,
)


@settings(max_examples=300)
@given(st.lists(trees, max_size=5), st.lists(trees, max_size=5))
def test_the_edits_turn_any_tree_into_any_other(before, after):
    old, new = el("div", *before), el("div", *after)
    document = mutable(old)
    for edit in diff(old, new):
        apply(document, edit)
    assert document == mutable(new)


def rows(keys):
    return el("ul", *(el("li", key, key=key) for key in keys))


def test_an_equal_tree_needs_no_edits():
    assert list(diff(rows("abc"), rows("abc"))) == []


def test_removing_a_row_moves_no_other():
    (edit,) = diff(rows("abc"), rows("bc"))
    assert (type(edit), edit.place) == (RemoveChild, 0)
