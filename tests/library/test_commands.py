import json
import os
import re
import signal
import subprocess
import sys

import pytest

from shape_arcade import replay
from shape_arcade.cli import main as cli
from shape_arcade.cli.checkout import GAME, ROOT
from tests.rules.links import CLASSIC

COMMAND = (sys.executable, "-m", "shape_arcade")
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(GAME)}
BOTS = """
import os, sys, time

def first(game):
    print("thinking")
    return str(game.legal_moves()[0])

def faulty(game):
    if game.seed == 2 and len(game.moves) == 3:
        return 1 / 0
    return "a1-h8" if game.seed == 3 else game.legal_moves()[0]

def endless(game):
    print(os.getpid(), flush=True)
    time.sleep(600)

def fatal(game):
    os._exit(1)
"""


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "my bots.py").write_text(BOTS)
    return f"{tmp_path / 'my bots.py'}:"


def run(*arguments):
    return subprocess.run([*COMMAND, *arguments], env=ENVIRONMENT, capture_output=True, text=True)


def test_a_bot_is_shown_beside_the_built_in_ones_with_a_link_to_its_best_run(bots):
    arguments = ("bot", f"{bots}first", "--game", "match", "--seeds", "5", "--moves", "10")
    table, report = run(*arguments), json.loads(run(*arguments, "--json").stdout)
    scores = sorted(replay(each["link"]).score for each in report["runs"])
    own, random, hint = report["bots"]
    figures = ("lowest", "lower_quartile", "median", "upper_quartile", "highest")
    assert [own[name] for name in figures] == scores
    assert [(each["seed"], each["moves"]) for each in report["runs"]] == [
        (n, 10) for n in range(1, 6)
    ]
    assert (random["bot"], hint["bot"], hint["median"] > random["median"]) == (
        "random",
        "hint",
        True,
    )
    assert re.search(f"random +{random['median']:,.0f} ", table.stdout)
    assert replay(table.stdout.split('"')[-2]).score == scores[-1]
    assert (table.returncode, table.stderr.splitlines()[-1]) == (0, "Played 15 of 15 games")


def test_a_failure_is_reported_with_its_seed_board_and_link_and_the_other_seeds_go_on(bots):
    result = run("bot", f"{bots}faulty", "--game", "match", "--seeds", "4", "--moves", "6")
    raised, illegal = result.stdout.split("The bot failed on seed ")[1:]
    assert (raised[:2], illegal[:2], result.returncode) == ("2:", "3:", 1)
    assert re.search(r'my bots.py", line \d+, in faulty.*ZeroDivisionError', raised, re.DOTALL)
    position = replay(raised.split()[-1])
    assert (len(position.moves), str(position) in raised, "bot_runs" in raised) == (3, True, False)
    assert "a1-h8 is illegal: those cells are not neighbours" in illegal
    assert re.search(r"faulty .* 0 +2\n", illegal)


def test_ctrl_c_stops_every_process_without_a_traceback(bots):
    with subprocess.Popen(
        [*COMMAND, "bot", f"{bots}endless"],
        env=ENVIRONMENT,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # As at a terminal. A shell's background job ignores Ctrl+C, and so would its children.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        command.stderr.readline()
        os.killpg(command.pid, signal.SIGINT)
        rest = command.stderr.read()  # which ends only when no worker holds the pipe
    assert (command.returncode, "Traceback" in rest) == (130, False)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["{}missing"], "has no function missing"),
        (["nowhere.py:choose"], "nowhere.py is not a Python file"),
        (["choose"], "is not FILE:FUNCTION"),
        (["{}first", "--game", "chess"], "no game 'chess'"),
        (["{}first", "--size", "7"], "size='7'"),
        (["{}first", "--seeds", "0"], "'0' is not a whole number from 1"),
        (["{}fatal"], "ended its whole process"),
    ],
)
def test_bad_arguments_are_named(bots, arguments, complaint):
    result = run("bot", *(each.format(bots) for each in arguments))
    assert (complaint in result.stderr, "Traceback" in result.stderr) == (True, False)
    assert result.returncode


def test_watch_serves_the_site_at_the_links_replay(monkeypatch, capsys):
    served = []
    monkeypatch.setattr(cli, "serve", lambda site, *arguments: served.append(arguments))
    assert cli.main(["watch", f"https://example.org/{CLASSIC.race}", "--port", "0"]) == 0
    assert cli.main(["watch", CLASSIC.watch[:-2]]) == 1
    assert served == [(0, True, CLASSIC.watch)]
    assert "cut short" in capsys.readouterr().err


def test_the_first_example_is_ten_lines_and_beats_random_play():
    file = ROOT / "examples" / "first_bot.py"
    result = run("bot", f"{file}:choose", "--seeds", "6", "--moves", "60", "--json")
    own, random, _ = json.loads(result.stdout)["bots"]
    assert len(file.read_text().splitlines()) <= 10
    assert own["median"] > 2 * random["median"]
    assert file.read_text() in (ROOT / "docs" / "python.md").read_text("utf-8")


def test_the_learner_scores_three_times_what_random_play_does():
    output = subprocess.check_output(
        [sys.executable, ROOT / "examples" / "learner.py"], env=ENVIRONMENT, text=True
    )
    blind, trained = (
        int(n.replace(",", "")) for n in re.search("random (.*), trained (.*)", output).groups()
    )
    assert trained >= 3 * blind
    assert replay(output.split()[-1]).is_over


def test_a_mistyped_option_is_not_taken_for_another(bots):
    assert "unrecognized arguments: --seed 7" in run("bot", f"{bots}first", "--seed", "7").stderr
    assert "'example.org' is not an address" in run("bot", "x", "--site", "example.org").stderr
