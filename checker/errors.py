"""The error for work that could not be done. The command line prints it and exits 2."""


class CannotRun(Exception):
    """Bad usage or unreadable input: what is wrong and where, and what to do next."""

    def __init__(self, message: str, remedy: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.remedy = remedy
