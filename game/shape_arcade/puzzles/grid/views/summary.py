"""The itemised summary of a finished run."""

from shape_arcade.kit import icons
from shape_arcade.kit.language import _, number
from shape_arcade.kit.profile import Context
from shape_arcade.kit.screen import Button, Result
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button
from shape_arcade.puzzles.grid.profile import entry_for, profile_in
from shape_arcade.puzzles.grid.scene import Scene
from shape_arcade.puzzles.grid.views.medals import medal, medal_name
from shape_arcade.puzzles.grid.words import coaching
from shape_arcade.puzzles.grid.words import messages as words
from shape_arcade.rules.grid.hints.findings import Verdict
from shape_arcade.rules.grid.scoring import MEDALS
from shape_arcade.rules.grid.setups import STAGE_UNLOCKS, STAGES
from shape_arcade.rules.grid.state import State


def result(state: State, scene: Scene, context: Context) -> Result:
    if scene.verdict and scene.step is not None:
        return _way_out(scene.step, len(scene.verdict.places))
    verdict = scene.verdict and _verdict(scene.verdict)
    details = el("div.details", verdict, _facts(state, context), _score_rows(state))
    again = Button("new", _(words.PLAY_AGAIN), icons.ONWARD)
    if state.outcome == "lost":
        same_deal = Button("restart", _(words.SAME_DEAL), icons.RESTART)
        return Result(_(words.LOST_TITLE), None, (again, same_deal), details)
    stage = int(context.options["stage"])
    unlock = STAGE_UNLOCKS.get(stage)
    prize = el("p.unlock", _(words.UNLOCKS[unlock])) if unlock else None
    if stage + 1 not in STAGES:
        return Result(
            _(words.ARCHITECT), medal("platinum"), (again,), el("div.details", prize, details)
        )
    onward = Button(
        "open", _(words.NEXT_STAGE), icons.ONWARD, value=f"mode=challenge&stage={stage + 1}"
    )
    buttons = onward, again._replace(icon=icons.NEW)
    return Result(
        _(words.WON_TITLE).format(stage=stage), None, buttons, el("div.details", prize, details)
    )


def _verdict(verdict: Verdict) -> Node:
    answer = _(coaching.YES) if verdict.places else _(coaching.NO)
    show = button(Button("way-out", _(coaching.SHOW_ME), icons.HINT, value="0"))
    text = el("p", el("b", _(coaching.QUESTION)), el("span", answer))
    return el("div.verdict", text, show if verdict.places else None)


def _way_out(step: int, count: int) -> Result:
    """The buttons keep their places, and pressing Enter past the last step only closes it."""
    back = Button("way-out", _(coaching.BACK), icons.EARLIER, step > 0, str(step - 1))
    onward = Button("way-out", _(coaching.NEXT), icons.LATER, step < count, str(step + 1))
    choices = el(
        "div.choices",
        button(back, "tool"),
        button(onward, "primary"),
        button(Button("play-on", _(coaching.PLAY_ON), icons.PLAY)),
        button(
            Button("way-out", _(coaching.SUMMARY), icons.CLOSE),
            "tool.leave",
            data_home=step == count,
        ),
    )
    title = (
        _(coaching.STEP).format(step=step + 1, count=count)
        if step < count
        else _(coaching.ALL_PLACED)
    )
    return Result(
        title, None, (), el("div.details", choices, el("p.note", _(coaching.PLAYING_ON_ASSISTS)))
    )


def _score_rows(state: State) -> Node:
    counts = state.tally._asdict()
    rows = (
        el(
            "div",
            el("dt", _(words.SCORE_ROWS[name])),
            el("dd.count", number(counts[name])),
            el("dd", number(points)),
        )
        for name, points in state.tally.points.items()
    )
    return el("dl.itemised", *rows)


def _facts(state: State, context: Context) -> Node:
    rank = profile_in(context).rank(entry_for(state, context))
    facts = {
        _(words.PIECES_PLACED): el("dd", number(state.tally.pieces)),
        _(words.TIME_PLAYED): el("dd", words.duration(context.played_ms)),
        _(words.MEDALS_TITLE): _medals(state, context),
        _(words.ASSISTED_RANK) if context.assisted else _(words.RANK): el(
            "dd", _(words.RANKED).format(rank=rank) if rank else _(words.UNRANKED)
        ),
    }
    return el("dl.facts", *(el("div", el("dt", name), fact) for name, fact in facts.items()))


def _medals(state: State, context: Context) -> Node:
    """An assisted run keeps those that it won before it was."""
    won = context.awards if context.assisted else context.awards | state.medals
    if not won:
        return el("dd", _(words.ASSISTED_MEDALS) if context.assisted else _(words.NO_MEDALS))
    names = {each: medal_name(each) for each in MEDALS if each in won}
    return el(
        "dd.won",
        *(
            el("span", medal(each), role="img", aria_label=name, title=name)
            for each, name in names.items()
        ),
    )
