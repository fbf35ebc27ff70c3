"""Playing bots on many seeds, on all cores."""

import importlib.util
import multiprocessing
import random
import signal
import sys
import traceback
from collections.abc import Callable, Generator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout, suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from shape_arcade.cli.errors import CommandError
from shape_arcade.library import Game, IllegalMove, Move, new

Bot = Callable[[Game], object]


def random_bot(game: Game) -> Move:
    return random.choice(game.legal_moves())


BUILT_IN: dict[str, Bot] = {"random": random_bot, "hint": lambda game: game.hint()}


class Trial(NamedTuple):
    """What every bot is to play."""

    game: str
    options: Mapping[str, str]
    most_moves: int
    site: str


class Ending(NamedTuple):
    bot: str
    seed: int
    score: int
    moves: int
    status: str
    link: str  # empty if the run is too long for one
    error: str = ""
    board: str = ""  # at the error


def play_all(
    bots: Sequence[str], seeds: Sequence[int], trial: Trial
) -> Generator[Ending, None, None]:
    """As they finish. Each bot is a name in BUILT_IN, or FILE:FUNCTION."""
    # Ctrl+C reaches every process, and only this one is to answer it.
    with ProcessPoolExecutor(initializer=_ignore_interrupts) as pool:
        try:
            futures = [pool.submit(play, bot, seed, trial) for bot in bots for seed in seeds]
            yield from (future.result() for future in as_completed(futures))
        except BrokenProcessPool:
            raise CommandError("the bot ended its whole process, or crashed it") from None
        finally:  # a bot may be in a loop that never ends
            pool.shutdown(wait=False, cancel_futures=True)
            for worker in multiprocessing.active_children():
                worker.terminate()


def play(name: str, seed: int, trial: Trial) -> Ending:
    bot, game, error = load_bot(name), new(trial.game, **trial.options, seed=seed), ""
    random.seed(seed)  # so that a bot that uses it plays a seed the same way each time
    with redirect_stdout(sys.stderr):  # which leaves the report alone on standard output
        for _ in range(trial.most_moves):
            if game.is_over or error:
                break
            game, error = _move(bot, game)
    link = ""
    with suppress(ValueError):
        link = game.link(trial.site)
    board = str(game) if error else ""
    return Ending(name, seed, game.score, len(game.moves), game.status, link, error, board)


@cache
def load_bot(name: str) -> Bot:
    if name in BUILT_IN:
        return BUILT_IN[name]
    file, _, function = name.rpartition(":")
    path = Path(file).resolve()
    if not (file and function.isidentifier()):
        raise CommandError(f"{name!r} is not FILE:FUNCTION, such as my_bot.py:choose")
    spec = importlib.util.spec_from_file_location("_bot", path)
    if not (path.is_file() and spec and spec.loader):
        raise CommandError(f"{file} is not a Python file")
    sys.path.insert(0, str(path.parent))  # as Python does for a script
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        with redirect_stdout(sys.stderr):
            spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        raise CommandError(f"{file} could not be loaded:\n{_own_frames(error)}") from None
    if not callable(getattr(module, function, None)):
        raise CommandError(f"{file} has no function {function}")
    bot: Bot = getattr(module, function)
    return bot


def _move(bot: Bot, game: Game) -> tuple[Game, str]:
    try:
        move = bot(game)
    except (Exception, SystemExit) as error:
        return game, _own_frames(error)
    try:
        return game.play(move), ""
    except IllegalMove as error:
        return game, f"IllegalMove: {error}"


def _own_frames(error: BaseException) -> str:
    """The traceback, from where the bot's own code begins."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [each for each in report.stack[1:] if "<frozen " not in each.filename]
    return "".join(report.format()).rstrip()


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
