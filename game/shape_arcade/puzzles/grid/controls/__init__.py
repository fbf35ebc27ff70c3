"""Input becomes moves."""
