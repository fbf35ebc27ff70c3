"""Opening a deal by its seed, or a friend's run by its link, code or file."""

from shape_arcade.kit import icons
from shape_arcade.kit.language import _
from shape_arcade.kit.tree import Node, el
from shape_arcade.shell.model import Model


def seed_entry(model: Model) -> tuple[Node, ...]:
    field = el(
        "input",
        id="seed",
        inputmode="numeric",
        autocomplete="off",
        required=True,
        placeholder=str(model.kept.run.seed),
    )
    form = el(
        "form.entry",
        field,
        el("button.button.primary", _("Play"), type="submit"),
        data_submits="enter-seed",
    )
    about = _(
        "One seed gives everyone the same start. Or paste a friend’s link or code, to race it."
    )
    chooser = el("input.unseen", type="file", data_action="import")
    return (
        el("label.note", about, **{"for": "seed"}),
        form,
        el("label.button.plain", icons.UPLOAD, el("span", _("Open a run’s file")), chooser),
    )
