"""The result of `scan`, as plain data. Paths start at the folder that was scanned."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from checker.report.coverage import Coverage


class ScannedValue(NamedTuple):
    number: Decimal | None
    """None for a vendor's default that is not known."""
    file: str
    line: int
    key: str | None
    is_left_out: bool
    is_default: bool


@dataclass(frozen=True, kw_only=True)
class ScannedSite:
    file: str
    line: int
    column: int
    language: str
    kind: str
    certainty: str
    name: str
    matcher: str | None
    model: str | None
    metric: str | None
    modality: str | None
    higher_is_closer: bool | None
    values: tuple[ScannedValue, ...]
    """The one that is likeliest to be in force comes first."""
    is_followed: bool
    is_at_default: bool
    default: Decimal | None
    default_name: str | None
    policies: tuple[str, ...]
    governed_by: str | None
    claimed_by: str | None
    """A threshold that lists the site, though the site does not run its policy."""
    objection: str | None
    """How the site differs from that policy."""
    may_be_dismissed: bool


@dataclass(frozen=True, kw_only=True)
class ScanReport:
    sites: tuple[ScannedSite, ...]
    coverage: Coverage
    root: str
    """The folder in which `adopt` and `check` would work, as the person would type it."""
    has_governance: bool
    notes: tuple[str, ...]

    @property
    def passed(self) -> bool:
        return not self.coverage.ungoverned and not any(file.may_decide for file in self.coverage.unread)
