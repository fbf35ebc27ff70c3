"""What Share offers when a run is too long for a link."""

from shape_arcade.kit import icons
from shape_arcade.kit.language import _, number
from shape_arcade.kit.screen import Button
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button

LONGEST_IN_A_LINK = 4000  # characters of code; chat apps cut or refuse a longer message


def long_run() -> tuple[Node, ...]:
    sentence = _(
        "This run would make a link of over {most} characters, which chat apps may cut short. "
        "Send it as a file, which the arcade opens under “Play a seed”."
    )
    return (
        el("p", sentence.format(most=number(LONGEST_IN_A_LINK))),
        el(
            "div.choices",
            button(Button("save-run", _("Save as a file"), icons.DOWNLOAD), "primary"),
            button(Button("share-score", _("Share only the score"), icons.SHARE)),
        ),
    )
