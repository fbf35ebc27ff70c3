"""What PyScript runs."""

from shape_arcade.dom.app import run
from shape_arcade.games import LISTINGS


def main() -> None:
    run(LISTINGS)
