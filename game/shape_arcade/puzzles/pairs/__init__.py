"""Shape Matching: pair five pieces with their five silhouettes."""
