"""A race: the rival's gauge, both curves, who won, and what to do about it."""

from shape_arcade.kit import icons
from shape_arcade.kit.language import _, ngettext, number
from shape_arcade.kit.screen import Button
from shape_arcade.kit.tree import Node, el
from shape_arcade.kit.widgets import button, gauge
from shape_arcade.shell.model import Model
from shape_arcade.shell.records.race import Race
from shape_arcade.shell.records.shared_run import GameTimeline
from shape_arcade.shell.views.chart import chart, curve


def rival_gauge(model: Model, race: Race) -> Node:
    run = model.kept.run
    score = race.rivals_score(run)
    note = _("assisted") if race.rival.code.is_assisted else ""
    if run.standing.is_over and score != race.rival.score:  # the result goes by the final score
        # Translators: under the rival's score, who played on from there. Keep it short.
        note = _("at this move")
    return gauge("rival", _("Rival"), el("dd", number(score), data_rival=score), note)


def target(race: Race) -> str:
    line = race.finish_line
    if line is None:
        sentence = _("A race: your rival ended on {score}.")
    else:
        sentence = ngettext(
            "A race: your rival has {score} after {moves} move.",
            "A race: your rival has {score} after {moves} moves.",
            line,
        )
    return sentence.format(score=number(race.rival.score), moves=number(line or 0))


def verdict(lead: int) -> str:
    if not lead:
        return _("The race is a tie.")
    if lead > 0:
        sentence = ngettext("You win by {lead} point!", "You win by {lead} points!", lead)
    else:
        sentence = ngettext(
            "Your rival wins by {lead} point.", "Your rival wins by {lead} points.", -lead
        )
    return sentence.format(lead=number(abs(lead)))


def result_button(model: Model, race: Race) -> Node | None:
    """For a run that goes on past the finish line. On a phone, only at the line itself."""
    run = model.kept.run
    if run.standing.is_over or not race.is_decided(run):
        return None
    look = "plain.fresh" if race.is_at_line(run) else "plain.roomy"
    return button(Button("race", _("Race result"), icons.FLAG), look)


def standings(model: Model, race: Race) -> Node | None:
    """On the result, and in the race's panel. It waits for the player's run to be traced."""
    run, own, rival = model.kept.run, race.own, race.rival
    if race.traced is not run:
        return None
    is_decided = race.is_decided(run)
    score = race.score_that_counts(own) if own else run.standing.score
    you = _("You, assisted: {score}") if model.kept.assisted else _("You: {score}")
    them = _("Rival, assisted: {score}") if rival.code.is_assisted else _("Rival: {score}")
    notes = (
        _("The race was decided where your rival stopped.")
        if own and race.is_past_line(run)
        else "",
        model.puzzle.race_caveat(),
    )
    return el(
        "div.standings",
        el("h3", verdict(score - rival.score) if is_decided else target(race)),
        _curves(own, race) if own else None,
        el(
            "p.key",
            el("span.own", you.format(score=number(score))),
            el("span.rival", them.format(score=number(rival.score))),
        ),
        el("p.note", " ".join(filter(None, notes))) if any(notes) else None,
        el(
            "div.choices",
            button(Button("share", _("Send answer"), icons.SHARE, value="answer"), "primary"),
            button(Button("watch-rival", _("Watch rival"), icons.WATCH)),
        )
        if is_decided
        else None,
    )


def _curves(own: GameTimeline, race: Race) -> Node:
    def by_pace(timeline: GameTimeline) -> list[int]:
        last = timeline.paces[-1]
        return list(map(timeline.score_at_pace, range(min(last, race.finish_line or last) + 1)))

    ours, theirs = by_pace(own), by_pace(race.rival.timeline)
    length, top = max(len(ours), len(theirs)) - 1, max(*ours, *theirs)
    return el(
        "div.plot", chart(curve("rival", theirs, length, top), curve("own", ours, length, top))
    )
