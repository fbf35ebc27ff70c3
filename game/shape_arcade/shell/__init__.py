"""What every game shares: addresses, runs, saves, settings and the frame around the board."""
