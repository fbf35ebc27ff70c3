"""What PyScript runs."""

import gc


def main() -> None:
    gc.disable()  # until the page is ready, as nearly all that the start makes is kept
    from shape_arcade.dom.app import run
    from shape_arcade.games import LISTINGS

    run(LISTINGS)
