"""Shape Arcade's three puzzles, as a library. See docs/python.md.

game = shape_arcade.new("grid", seed=7)
game = game.play(game.legal_moves()[0])
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from shape_arcade.library import Block, Game, IllegalMove, Move, new, replay

__version__ = "0.2.0"
__all__ = ["Block", "Game", "IllegalMove", "Move", "new", "replay"]

if not TYPE_CHECKING:  # or a misspelt name would pass for one of these

    def __getattr__(name: str) -> object:
        """On demand, as the page imports this package too, and has no use for the library."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from shape_arcade import library

        return getattr(library, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
