"""What `verify` answers, whatever it was given."""

from typing import NamedTuple


class Verification(NamedTuple):
    problems: list[str]
    facts: list[tuple[str, str]]
    """What the file says of itself, as labels and values."""
    meaning: str
    """What it proves, if there is no problem."""
    remedy: str = ""
