"""How a stage ended, and the way on."""

from urllib.parse import urlencode

from shape_arcade.kit import icons
from shape_arcade.kit.language import _, ngettext
from shape_arcade.kit.profile import Context
from shape_arcade.kit.screen import Button, Result
from shape_arcade.kit.stars import MOST_STARS, earned_stars
from shape_arcade.kit.tree import Node, el
from shape_arcade.puzzles.match.journey import goals
from shape_arcade.puzzles.match.modes import LAST_STAGE, stage_options
from shape_arcade.puzzles.match.profile import profile_in, progress_line
from shape_arcade.rules.match.journey.quest import Quest
from shape_arcade.rules.match.journey.stages import STAGES
from shape_arcade.rules.match.state import State

_MOST_IF_ASSISTED = 2  # an undo shows the gems to come


def stars_for(state: State, quest: Quest, is_assisted: bool) -> int:
    stars = STAGES[quest.stage].stars(state.moves_left) if state.is_won else 0
    return min(stars, _MOST_IF_ASSISTED) if is_assisted else stars


def result(state: State, quest: Quest, context: Context) -> Result:
    stars = stars_for(state, quest, context.assisted)
    picture, to_map = earned_stars(stars), Button("modes", _("Map"), icons.MAP)
    if not state.is_won:
        again = Button("new", _("Try again"), icons.NEW)
        same = Button("restart", _("Same gems"), icons.RESTART)
        missing = goals.chips(tuple(need for need in quest.needs if need.left))
        remark = el("p.note.missing", el("span", _("Still needed:")), *missing)
        return Result(
            _("Out of moves"), picture, (again, same, to_map), remark=remark, is_failure=True
        )
    again = Button("new", _("Play again"), icons.NEW)
    if quest.stage == LAST_STAGE:
        progress = progress_line(profile_in(context))
        return Result(_("You reached the summit!"), picture, (to_map, again), remark=progress)
    next_stage = urlencode(stage_options(quest.stage + 1))
    return Result(
        _("Stage {stage} won!").format(stage=quest.stage),
        picture,
        (Button("open", _("Next stage"), icons.ONWARD, value=next_stage), again, to_map),
        remark=_spare_moves(state.moves_left, quest.stage, stars, context.assisted),
    )


def _spare_moves(left: int, stage: int, stars: int, is_assisted: bool) -> Node:
    if is_assisted and stars == _MOST_IF_ASSISTED:
        return el("p.note", _("An assisted win earns two stars at most."))
    if stars == MOST_STARS:
        sentence = ngettext("{moves} move to spare.", "{moves} moves to spare.", left)
        return el("p.note", sentence.format(moves=left))
    wanted = STAGES[stage].spare[stars - 1]
    sentence = ngettext(
        "{stars} stars take {moves} move to spare. You had {left}.",
        "{stars} stars take {moves} moves to spare. You had {left}.",
        wanted,
    )
    return el("p.note", sentence.format(stars=stars + 1, moves=wanted, left=left))
