"""Shape Arcade: the games, the shell around them, and the command that builds the site."""

__version__ = "0.2.0"
