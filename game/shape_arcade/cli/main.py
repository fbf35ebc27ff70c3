"""The `shape-arcade` command line."""

import argparse
import io
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from shape_arcade import __version__
from shape_arcade.cli.errors import CommandError
from shape_arcade.cli.parts import load_parts
from shape_arcade.cli.publish import check_file, check_target, publish, publish_file
from shape_arcade.cli.server import serve
from shape_arcade.cli.single_file import build_single_file
from shape_arcade.cli.site import build_site

# Browsers keep saves by address, so this stays the same from one release to the next.
DEFAULT_PORT = 8642

_GAME_OPTIONS = ("mode", "size", "layout", "stage")
_DEFAULT = "default: %(default)s"


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if not arguments or arguments[0].startswith(("--port", "--no-browser")):
        arguments.insert(0, "serve")
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):  # a Windows console may lack a path's letters
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if options.command == "bot":
            return _run_bot(options)
        if options.command != "build":
            fragment = _replay_address(options.link) if options.command == "watch" else ""
            site = partial(build_site, is_published=False)
            serve(site, options.port, not options.no_browser, fragment)
        elif options.single_file:
            _build_file(options.single_file)
        else:
            _build(options.directory)
    except (CommandError, OSError) as error:
        print(f"shape-arcade: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("shape-arcade: stopped", file=sys.stderr)
        return 130
    return 0


def _run_bot(options: argparse.Namespace) -> int:
    from shape_arcade.cli import bot
    from shape_arcade.cli.bot_runs import Trial

    chosen = {name: value for name in _GAME_OPTIONS if (value := getattr(options, name))}
    trial = Trial(options.game, chosen, options.moves, options.site)
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    return bot.run(options.bot, trial, seeds, options.json)


def _replay_address(link: str) -> str:
    from shape_arcade import replay

    try:
        return replay(link).link("")
    except ValueError as error:
        raise CommandError(f"{error} (a shell needs a link in quotes)") from None


def _build(directory: Path) -> None:
    check_target(directory)  # before the slow part
    site = build_site()
    publish(site, directory)
    print(f"Wrote {len(site)} files to {directory}")


def _build_file(file: Path) -> None:
    check_file(file)
    page = build_single_file(load_parts())
    publish_file(page, file)
    print(f"Wrote {file} ({len(page) / 1e6:.1f} MB)")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="shape-arcade", description="Play Shape Arcade, build it for a web host, or try a bot."
    )
    parser.add_argument("--version", action="version", version=f"shape-arcade {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="serve the site on 127.0.0.1 (the default)")
    watching = commands.add_parser("watch", help="serve the site, and open a link's replay")
    watching.add_argument("link", metavar="LINK", help="one with watch= or race=, in quotes")
    for each in (serving, watching):
        each.add_argument("--port", type=_port, default=DEFAULT_PORT, metavar="N", help=_DEFAULT)
        each.add_argument("--no-browser", action="store_true", help="only print the address")
    _add_bot_arguments(
        commands.add_parser("bot", help="play a Python function on many seeds", allow_abbrev=False)
    )
    building = commands.add_parser("build", help="write the site as static files")
    target = building.add_mutually_exclusive_group(required=True)
    target.add_argument("directory", type=Path, nargs="?", metavar="DIR")
    target.add_argument(
        "--single-file", type=Path, metavar="FILE", help="write one HTML file instead"
    )
    return parser


def _add_bot_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bot", metavar="FILE:FUNCTION", help="it takes a game and returns a move")
    parser.add_argument("--game", default="grid", help=f"pairs, match or grid; {_DEFAULT}")
    for name in _GAME_OPTIONS:
        parser.add_argument(f"--{name}", help="as in an address")
    count = partial(_whole_number, least=1)
    parser.add_argument("--seeds", type=count, default=100, metavar="N", help=_DEFAULT)
    parser.add_argument("--first-seed", type=_whole_number, default=1, metavar="N", help=_DEFAULT)
    parser.add_argument(
        "--moves", type=count, default=1000, metavar="N", help=f"the most in a game; {_DEFAULT}"
    )
    site = f"http://127.0.0.1:{DEFAULT_PORT}/"
    parser.add_argument(
        "--site", type=_site, default=site, metavar="URL", help=f"for links; {_DEFAULT}"
    )
    parser.add_argument("--json", action="store_true", help="print the results as JSON")


def _whole_number(text: str, least: int = 0) -> int:
    if not (text.isdecimal() and int(text) >= least):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least}")
    return int(text)


def _site(text: str) -> str:
    if "://" not in text:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address such as https://example.org/")
    return text


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
