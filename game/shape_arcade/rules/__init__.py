"""The rules of every game. They are pure, and stand on the standard library alone."""
