class CommandError(Exception):
    """Something the user can mend. It is shown without a traceback."""
