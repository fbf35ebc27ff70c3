"""Shape Grid: place pieces from a dock of three, and clear lines and clusters."""
