"""What every puzzle and the shell stand on."""
