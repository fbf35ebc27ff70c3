"""What dev.py runs: set-up, checks, the benchmark and the screenshots."""
