"""The error that the commands raise."""


class UsageError(Exception):
    """Bad arguments or a bad board: one line on standard error, and exit status 2."""
