"""The controls of a replay. It is shown by its game's own view and animation, and saves nothing."""

from functools import partial

from shape_arcade.kit.cells import ARROWS
from shape_arcade.kit.cues import Animate, Cue, Focus, Still
from shape_arcade.kit.inputs import Cancel, Command, Input, Key, Settle, Tick
from shape_arcade.kit.listing import GameMove, GameScene, GameState
from shape_arcade.kit.puzzle import Played, Turn
from shape_arcade.kit.reading import READING_KEYS
from shape_arcade.rules.run import Run
from shape_arcade.shell.model import Change, Model, Stage, Viewer
from shape_arcade.shell.records.kept_run import KeptRun
from shape_arcade.shell.records.shared_run import SharedRun
from shape_arcade.shell.views import replay_words as words

_Turn = Turn[GameMove, GameScene]

_GAP_MS = 420  # between two moves
_SPEEDS = {1: 2, 2: 4, 4: 1}  # each, and the next
FOCUS_ON_CONTROLS = Focus(".transport .primary", scrolls=False)


def begin(model: Model, run: SharedRun, came_from: tuple[str, str] | None) -> Change:
    slot, timeline = run.slot, run.timeline
    is_veiled = slot.day >= model.today and slot.day not in model.records.month.results
    viewer = Viewer(run, came_from, is_veiled=is_veiled and not _is_own(model, run))
    state = timeline.state_at(0)
    shown = Run(timeline.rules, slot.options, timeline.seed, state)
    model = model._replace(kept=KeptRun("replay", slot, shown, run.code.is_assisted), race=None)
    turn = model.puzzle.present(state, {})._replace(message=words.opening(viewer))
    return _shown(model, viewer, state, turn, Still(), FOCUS_ON_CONTROLS)


def respond(model: Model, viewer: Viewer, event: Input) -> Change:
    """No input reaches the puzzle but the clock, and the keys that read its board."""
    match event:
        case Tick() if not model.stage.is_busy:
            return step(model, viewer) if viewer.is_playing else Change(model)
        case Tick() | Settle():
            turn = model.puzzle.respond(model.state, model.stage.scene, event)
            return _shown(model, viewer, model.state, turn)
        case Cancel() if viewer.is_playing:  # by a panel, the Boss Key or a hidden tab
            return Change(model._replace(viewer=viewer._replace(is_playing=False)))
        case Key(name, zone=zone) if name in READING_KEYS or (zone and name in ARROWS):
            turn = model.puzzle.respond(model.state, model.stage.scene, event)
            stage = model.stage._replace(scene=turn.scene)
            return Change(model._replace(stage=stage).saying(turn.message), turn.cues)
    return Change(model)


def control(model: Model, viewer: Viewer, command: Command) -> Change:
    position, last = viewer.position, viewer.run.length
    moments = (0, *viewer.run.highs, *viewer.run.turns, last)
    paused = viewer._replace(is_playing=False, note=None)
    match command.name:
        case "play-pause" if viewer.is_playing:
            return Change(model._replace(viewer=paused).saying(words.place(paused)))
        case "play-pause":
            start = jump(model, paused, 0).model if position == last else model
            viewer = paused._replace(position=position % max(last, 1), is_playing=True)
            return Change(start, (Still(),)).then(partial(step, viewer=viewer))
        case "speed":
            return Change(model._replace(viewer=viewer._replace(speed=_SPEEDS[viewer.speed])))
        case "next":
            return step(model, paused)
        case "seek" if command.value.isdecimal():
            return jump(model, paused, int(command.value))
    places = {
        "first": 0,
        "previous": position - 1,
        "last": last,
        "earlier-moment": max((each for each in moments if each < position), default=0),
        "later-moment": min((each for each in moments if each > position), default=last),
    }
    return jump(model, paused, places.get(command.name, position))


def step(model: Model, viewer: Viewer) -> Change:
    """One move on, with its animation."""
    if viewer.position == viewer.run.length:
        return jump(model, viewer._replace(is_playing=False), viewer.position)
    puzzle, before, scene = model.puzzle, model.state, model.stage.scene
    cut_short = (Still(),) if model.stage.is_busy else ()
    if cut_short:
        scene = puzzle.respond(before, scene, Settle()).scene
    move = viewer.run.timeline.moves[viewer.position]
    state, events = puzzle.rules.apply(before, move)
    turn = puzzle.animate(Played(move, before, state, events, Tick()), scene)
    viewer = viewer._replace(position=viewer.position + 1)
    viewer = viewer._replace(is_playing=viewer.is_playing and viewer.position < viewer.run.length)
    message = words.after_move(viewer, str(move), turn.message)
    return _shown(model, viewer, state, turn._replace(message=message), *cut_short)


def jump(model: Model, viewer: Viewer, position: int) -> Change:
    viewer = viewer._replace(position=min(max(position, 0), viewer.run.length))
    state = viewer.run.timeline.state_at(viewer.position)
    scene = model.puzzle.revisit(state, model.stage.scene).scene
    return _shown(model, viewer, state, Turn(scene, words.place(viewer)), Still())


def _is_own(model: Model, run: SharedRun) -> bool:
    """Whether the player has made these very moves, so that they give nothing away."""
    texts = tuple(map(str, run.timeline.moves))
    return model.saved.run.kept.run.moves[: len(texts)] == texts


def _shown(model: Model, viewer: Viewer, state: GameState, turn: _Turn, *first: Cue) -> Change:
    speed = viewer.speed if viewer.is_playing else 1
    score = model.puzzle.shown_score(state, turn.scene)
    model = model._replace(
        kept=model.kept._replace(run=model.kept.run._replace(state=state)),
        stage=Stage(turn.scene, turn.wait > 0, score=score, best=model.best.score),
        viewer=viewer,
    )
    cues = (_quickened(cue, speed) for cue in turn.cues if not isinstance(cue, Focus))
    wait = turn.wait or _GAP_MS * viewer.is_playing
    return Change(model.saying(turn.message), (*first, *cues), -(-wait // speed))


def _quickened(cue: Cue, speed: int) -> Cue:
    if not isinstance(cue, Animate):
        return cue
    duration, delay = cue.motion.duration // speed, cue.motion.delay // speed
    return cue._replace(motion=cue.motion._replace(duration=duration, delay=delay))
