"""What a rule found, and where."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

KeyPath = tuple[str | int, ...]


class Outcome(StrEnum):
    """Worst first. Only the first two can block."""

    FAIL = "fail"
    INCONCLUSIVE = "inconclusive"
    WAIVED = "waived"
    NOT_DUE = "not-due"
    WARNING = "warning"
    PASS = "pass"

    @property
    def rank(self) -> int:
        return _RANKS[self]

    @property
    def failed(self) -> bool:
        return self in (Outcome.FAIL, Outcome.INCONCLUSIVE)


_RANKS = {outcome: rank for rank, outcome in enumerate(Outcome)}


class Place(NamedTuple):
    """A spot in a file, named from the root of the policy repository.

    Rules give a key path, and the engine turns it into a line and column (from 1) for findings only.
    """

    file: str
    keys: KeyPath = ()
    line: int = 0
    column: int = 0


@dataclass(frozen=True, slots=True)
class Finding:
    rule: str
    code: str
    outcome: Outcome
    message: str
    remedy: str
    place: Place
    threshold: str | None = None
    label: str = ""
    """A few words on the spot itself, shown under the quoted line."""
    attribute: str | None = None
    group: str | None = None
    subject: str = ""
    """What tells this finding from others of its code, beside the group: a month, a key, one call."""
    blocking: bool = False
    quote: str = ""
    """The line of the file at `place`."""
