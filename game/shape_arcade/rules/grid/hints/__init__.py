"""Searches that advise a move, and that judge a lost run."""
