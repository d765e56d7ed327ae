"""What a rule found, and where. Each kind of finding is a `Code`, which says all that a gate needs to know of it."""

from collections.abc import Iterable, Iterator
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


def worst(outcomes: Iterable[Outcome]) -> Outcome:
    return min(outcomes, key=lambda outcome: outcome.rank, default=Outcome.PASS)


class Category(StrEnum):
    """What a finding is about. `gates/blocking.py` says which gates each category closes."""

    DOCUMENT = "document"
    """A document is invalid, so nothing that rests on it can be judged."""
    RETENTION = "retention"
    """Evidence that had to be kept was altered or removed."""
    APPROVAL = "approval"
    """A decision lacks a current approval."""
    FITNESS = "fitness"
    """The threshold is not shown to be fit for use at all."""
    OPERATION = "operation"
    """Something is wrong or overdue in the running of a threshold."""
    SERVICE = "service"
    """The service's configuration or code is not what the policy says."""
    UNSEEN = "unseen"
    """Something that a release depends on could not be seen."""
    STILL_RUNNING = "still-running"
    """A threshold that is not in production decides all the same."""
    INTEGRITY = "integrity"
    """A change rewrites the record, or brings an approval that its base would not accept."""
    AUTHORITY = "authority"
    """A change loosens a safeguard without a fresh approval."""
    RELEASE = "release"
    """The release is not a committed tree with the approved values."""


class Place(NamedTuple):
    """A spot in a file, named from the root of the policy repository.

    Rules give a key path, and the engine turns it into a line and column (from 1) for findings only.
    """

    file: str
    keys: KeyPath = ()
    line: int = 0
    column: int = 0


@dataclass(frozen=True, slots=True, eq=False)
class Code:
    """One kind of finding. Each exists once, so compare codes with `is`."""

    rule: str
    name: str
    severity: Outcome
    """The outcome that its findings have, unless one says otherwise."""
    category: Category
    meaning: str
    waivable: bool

    def __str__(self) -> str:
        return self.name

    def finding(
        self,
        message: str,
        remedy: str,
        place: Place,
        *,
        label: str = "",
        group: tuple[str, str] | None = None,
        subject: str = "",
        threshold: str | None = None,
        outcome: Outcome | None = None,
    ) -> "Finding":
        """When a rule runs on one threshold, the runner fills in `threshold`."""
        attribute, name = group or (None, None)
        return Finding(
            self, outcome or self.severity, message, remedy, place, threshold, label, attribute, name, subject
        )


class Codes:
    """The codes of one rule, in the order in which they were declared."""

    def __init__(self, rule: str, *, waivable: bool) -> None:
        self.rule = rule
        self._waivable = waivable
        self._by_name: dict[str, Code] = {}

    def add(self, name: str, severity: Outcome, category: Category, meaning: str) -> Code:
        self._by_name[name] = Code(self.rule, name, severity, category, meaning, self._waivable)
        return self._by_name[name]

    def __getitem__(self, name: str) -> Code:
        return self._by_name[name]

    def __iter__(self) -> Iterator[Code]:
        return iter(self._by_name.values())


@dataclass(frozen=True, slots=True)
class Finding:
    code: Code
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
    waiver: str | None = None
    """The id of the waiver that lets it through."""
    blocking: bool = False
    quote: str = ""
    """The line of the file at `place`."""

    @property
    def rule(self) -> str:
        return self.code.rule

    @property
    def category(self) -> Category:
        return self.code.category
