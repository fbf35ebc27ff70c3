"""The command that builds and serves the site. Only its command line is public."""

__version__ = "0.1.0"
