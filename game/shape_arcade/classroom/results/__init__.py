"""Who needs help: the table of a class, and its files."""
