"""The `shape-arcade` command line."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from shape_arcade import __version__
from shape_arcade.errors import CommandError
from shape_arcade.publish import check_target, publish
from shape_arcade.server import serve
from shape_arcade.site import build_site

# Browsers keep saves by address, so this stays the same from one release to the next.
DEFAULT_PORT = 8642


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if not arguments or arguments[0].startswith(("--port", "--no-browser")):
        arguments.insert(0, "serve")
    options = _parser().parse_args(arguments)
    try:
        if options.command == "build":
            _build(options.directory)
        else:
            serve(build_site, options.port, open_browser=not options.no_browser)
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
    building.add_argument("directory", type=Path, metavar="DIR")
    return parser


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
