"""The table as CSV: a line for each child and shape, with each figure in a column of its own."""

import csv
import io

from shape_arcade.classroom import pupils, words
from shape_arcade.classroom.records import commonest
from shape_arcade.classroom.results.state import ResultsState
from shape_arcade.kit.language import _, has_decimal_comma, listed, pgettext

_BYTE_ORDER_MARK = "\ufeff"  # by which Excel knows UTF-8


def spreadsheet(state: ResultsState) -> str:
    trends = {1: _("better"), 0: "", -1: _("worse")}
    text = io.StringIO()
    writer = csv.writer(
        text, delimiter=";" if has_decimal_comma() else ","
    )  # as spreadsheets there expect
    writer.writerow(
        (
            _("Picture"),
            _("Child"),
            _("Shape"),
            _("Right the first time"),
            _("Tries"),
            pgettext("over time", "Change"),
            _("Mixes up"),
        )
    )
    for pupil, tally in state.rows.items():
        name = _as_text(state.names.get(pupil, "")) if state.has_names_in_files else ""
        pairs = [pair for pair, _times in commonest([tally.mix_ups], len(tally.mix_ups))]
        for shape in (each for each in state.shapes if each in tally.outcomes):
            others = (other for pair in pairs if shape in pair for other in pair if other != shape)
            who = pupils.picture_name(pupil), name, words.shape_name(shape)
            writer.writerow(
                (
                    *who,
                    *tally.score(shape),
                    trends[tally.trend(shape)],
                    listed(map(words.shape_name, others)),
                )
            )
    return _BYTE_ORDER_MARK + text.getvalue()


def _as_text(name: str) -> str:
    """A spreadsheet takes what starts with a sign for a formula, and with a digit for a number."""
    name = " ".join(name.split())
    return name if not name or name[0].isalpha() else f"'{name}"
