#!/usr/bin/env python3
"""Work on Shape Arcade from a checkout. Each command sets up whatever it needs.

python3 dev.py [ARGS]        play; ARGS are those of shape-arcade, such as: build DIR
python3 dev.py test          lint, check types and imports, and run every test
python3 dev.py browsers      play a move in each game in Firefox and WebKit
python3 dev.py bench         print the speed and balance figures
python3 dev.py messages      bring the catalogues up to date; with a language, begin its own
python3 dev.py trim          work out again what to cut from Pyodide
python3 dev.py bump [X.Y.Z]  raise the version
python3 dev.py screenshots   make the README's pictures and the app icons again
"""

import sys
from pathlib import Path

_TOOLS = {
    "test": "tools.checks",
    "browsers": "tools.other_browsers",
    "bench": "tools.bench",
    "messages": "tools.messages",
    "trim": "tools.trim",
    "screenshots": "tools.screenshots",
}


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python would run)
        sys.exit("Shape Arcade needs Python 3.11 or later; this is " + sys.version.split()[0])

    sys.path.insert(0, str(Path(__file__).parent / "game"))
    from shape_arcade.cli import checkout
    from shape_arcade.cli import main as cli
    from shape_arcade.cli.errors import CommandError
    from tools import environment
    from tools.bump import bump

    command = arguments[0] if arguments else ""
    if command in ("-h", "--help"):
        print(__doc__)
    try:
        if command == "bump":
            print(bump(checkout.GAME / "shape_arcade" / "__init__.py", arguments[1:]))
            return 0
        if command not in ("-h", "--help", "--version", "bot", "messages"):
            environment.require_node()
        if command in _TOOLS:
            return environment.run_in_venv(_TOOLS[command], arguments[1:])
    except (CommandError, OSError) as error:
        sys.exit("dev.py: " + str(error))
    except KeyboardInterrupt:
        return 130
    # Playing and building need only the standard library, so they wait for no installs.
    return cli.main(arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
