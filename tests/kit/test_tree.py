import pytest

from shape_arcade.kit.outline import rounded
from shape_arcade.kit.tree import el, markup


def test_classes_attributes_and_children_are_written():
    node = el("ul.a.b", el("li", "one", data_n=1), None, key="k", title=None)
    assert markup(node) == '<ul class="a b"><li data-n="1">one</li></ul>'


def test_a_bool_is_spelled_out_only_for_aria():
    node = el("button", disabled=True, hidden=False, aria_pressed=False, aria_modal=True)
    assert markup(node) == '<button disabled="" aria-pressed="false" aria-modal="true"></button>'


def test_text_and_values_stay_text():
    node = el("p", "<b>&", title='"><i>')
    assert markup(node) == '<p title="&quot;&gt;&lt;i&gt;">&lt;b&gt;&amp;</p>'


def test_text_beside_elements_is_refused():
    with pytest.raises(ValueError, match="both text and elements"):
        el("p", "text", el("b"))


def test_corners_are_rounded():
    assert rounded(((0, 0), (10, 0), (10, 10), (0, 10)), 2) == (
        "M0 2Q0 0 2 0L8 0Q10 0 10 2L10 8Q10 10 8 10L2 10Q0 10 0 8z"
    )
