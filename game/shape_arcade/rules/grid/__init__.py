"""Shape Grid's rules."""
