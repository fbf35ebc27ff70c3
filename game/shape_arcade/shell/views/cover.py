"""The Boss Key's cover: a spreadsheet of no interest."""

from shape_arcade.kit.language import _, cached_words, number
from shape_arcade.kit.tree import Node, el

_COLUMNS = "ABCDEFGHIJKLMNOPQRST"
_ROW_COUNT = 60


def cover_title() -> str:
    return _("Quarterly summary")


@cached_words()
def cover() -> Node:
    # Translators: rows, columns and menus of a dull spreadsheet. Keep the bars between them.
    items = _(
        "Rent|Utilities|Insurance|Equipment|Software|Travel|Training|Printing|Postage|"
        "Supplies|Cleaning|Repairs|Telephone|Catering|Storage|Other"
    ).split("|")
    headings = tuple(_("Item|Q1|Q2|Q3|Q4|Total").split("|"))
    menus = _("File|Edit|View|Insert|Format|Data").split("|")
    filled = [headings, *(_expenses(*each) for each in enumerate(items))]
    rows = (
        _row(str(index + 1), filled[index] if index < len(filled) else ())
        for index in range(_ROW_COUNT)
    )
    return el(
        "div.cover",
        el(
            "div.heading",
            el("h1", cover_title()),
            el("button", _("Close sheet"), type="button", data_action="boss", data_home=True),
        ),
        el("div.menus", *(el("span", menu) for menu in menus), aria_hidden=True),
        el("div.sheet", _row("", tuple(_COLUMNS)), *rows, aria_hidden=True),
        data_boss=True,
        data_layer="cover",
    )


def _expenses(index: int, item: str) -> tuple[str, ...]:
    usual = 400 + index * 2711 % 5200
    quarters = [usual + (index + 3) * (quarter + 5) * 37 % 290 for quarter in range(4)]
    return item, *map(number, quarters), number(sum(quarters))


def _row(heading: str, cells: tuple[str, ...]) -> Node:
    return el("div", el("b", heading), *(el("span", cell) for cell in cells))
