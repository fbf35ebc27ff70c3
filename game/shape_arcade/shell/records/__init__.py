"""What a player has: runs, bests, results and settings, as plain values."""
