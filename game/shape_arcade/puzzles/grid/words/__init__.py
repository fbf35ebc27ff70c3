"""What Shape Grid says."""
