"""A lesson, as a child meets it."""
