"""Tunes the weights of Shape Grid's hint: `.venv/bin/python -m tools.tune_hint`. It needs `cc`."""
