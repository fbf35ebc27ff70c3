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


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if not arguments or arguments[0].startswith(("--port", "--no-browser")):
        arguments.insert(0, "serve")
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):  # a Windows console may lack a path's letters
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if options.command == "serve":
            site = partial(build_site, is_published=False)
            serve(site, options.port, open_browser=not options.no_browser)
        elif options.single_file:
            _build_file(options.single_file)
        else:
            _build(options.directory)
    except (CommandError, OSError) as error:
        print(f"shape-arcade: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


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
        prog="shape-arcade", description="Play Shape Arcade, or build it for a web host."
    )
    parser.add_argument("--version", action="version", version=f"shape-arcade {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="serve the site on 127.0.0.1 (the default)")
    serving.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, metavar="N", help="default: %(default)s"
    )
    serving.add_argument("--no-browser", action="store_true", help="only print the address")
    building = commands.add_parser("build", help="write the site as static files")
    target = building.add_mutually_exclusive_group(required=True)
    target.add_argument("directory", type=Path, nargs="?", metavar="DIR")
    target.add_argument(
        "--single-file", type=Path, metavar="FILE", help="write one HTML file instead"
    )
    return parser


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
