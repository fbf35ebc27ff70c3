"""`shape-arcade bot`: a function's scores, beside those of the built-in bots on the same seeds."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from statistics import quantiles
from typing import NamedTuple

from shape_arcade.cli.bot_runs import BUILT_IN, Ending, Trial, load_bot, play_all
from shape_arcade.cli.errors import CommandError
from shape_arcade.library import new

_FAILURES_IN_FULL = 3


class Summary(NamedTuple):
    """A run that failed counts with the score that it had."""

    bot: str
    lowest: int
    lower_quartile: float
    median: float
    upper_quartile: float
    highest: int
    wins: int
    failures: int


def run(name: str, trial: Trial, seeds: Sequence[int], as_json: bool) -> int:
    """Gives the exit status, which is 1 if the bot failed on any seed."""
    try:
        has_hint = new(trial.game, **trial.options, seed=seeds[-1]).hint() is not None
    except ValueError as error:
        raise CommandError(str(error)) from None
    if name in BUILT_IN:
        raise CommandError(f"{name!r} is not FILE:FUNCTION, such as my_bot.py:choose")
    load_bot(name)
    bots = [name, "random", *(["hint"] if has_hint else [])]
    with closing(play_all(bots, seeds, trial)) as finishing:
        endings = sorted(_with_progress(finishing, len(bots) * len(seeds)))
    summaries = [_summary([each for each in endings if each.bot == bot]) for bot in bots]
    own = [each for each in endings if each.bot == name]
    best = max(own, key=lambda each: each.score)
    if as_json:
        facts = {"game": trial.game, "options": trial.options, "moves": trial.most_moves}
        results = {"bots": [each._asdict() for each in summaries], "best": best._asdict()}
        print(json.dumps({**facts, **results, "runs": [each._asdict() for each in own]}, indent=2))
    else:
        print(*_failures(own), *_table(summaries, trial, seeds), *_best(best), sep="\n")
    return int(summaries[0].failures > 0)


def _with_progress(endings: Iterable[Ending], total: int) -> Iterator[Ending]:
    """A terminal's line is written over. A log gets one for each tenth."""
    is_live = sys.stderr.isatty()
    try:
        for count, ending in enumerate(endings, start=1):
            if is_live or 10 * count // total > 10 * (count - 1) // total:
                line = f"Played {count} of {total} games"
                print(line, end="\r" if is_live else "\n", file=sys.stderr, flush=True)
            yield ending
    finally:
        if is_live:
            print(file=sys.stderr)


def _summary(endings: Sequence[Ending]) -> Summary:
    scores = [each.score for each in endings]
    lower, median, upper = quantiles(scores * (1 + (len(scores) == 1)), method="inclusive")
    wins = sum(each.status == "won" for each in endings)
    failures = sum(bool(each.error) for each in endings)
    return Summary(endings[0].bot, min(scores), lower, median, upper, max(scores), wins, failures)


def _failures(endings: Sequence[Ending]) -> Iterator[str]:
    failed = [each for each in endings if each.error]
    for each in failed[:_FAILURES_IN_FULL]:
        yield f"The bot failed on seed {each.seed}:\n{each.error}\n\n{each.board}\n{each.link}\n"
    for each in failed[_FAILURES_IN_FULL:]:
        yield f"And on seed {each.seed}: {each.error.splitlines()[-1]}\n{each.link}\n"


def _table(summaries: Sequence[Summary], trial: Trial, seeds: Sequence[int]) -> Iterator[str]:
    deal = " ".join([trial.game, *(f"{name}={value}" for name, value in trial.options.items())])
    yield f"{deal}, seeds {seeds[0]} to {seeds[-1]}, a move limit of {trial.most_moves:,}\n"
    width = max(len(each.bot) for each in summaries)
    titles = ("median", "lowest", "25%", "75%", "highest", "won", "failed")
    yield "bot".ljust(width) + "".join(f"{title:>10}" for title in titles)
    for bot, lowest, lower, median, upper, *rest in summaries:
        figures = (median, lowest, lower, upper, *rest)
        yield bot.ljust(width) + "".join(f"{figure:>10,.0f}" for figure in figures)


def _best(best: Ending) -> Iterator[str]:
    yield f"\nIts best run scored {best.score:,}, on seed {best.seed}."
    yield f'shape-arcade watch "{best.link}"' if best.link else "It is too long for a link."
