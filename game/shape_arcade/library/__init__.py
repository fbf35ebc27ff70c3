"""The games for programs, on the very rules that the page runs. It stays out of the page."""

from shape_arcade.library.game import Block, Game, Move
from shape_arcade.library.opening import new, replay
from shape_arcade.rules.interface import IllegalMove

__all__ = ["Block", "Game", "IllegalMove", "Move", "new", "replay"]
