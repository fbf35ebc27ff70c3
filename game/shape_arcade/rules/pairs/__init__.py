"""Shape Matching's rules."""
