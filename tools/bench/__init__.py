"""`python3 dev.py bench`: the figures that the docs quote."""
