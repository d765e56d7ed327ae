"""The part of a report that only the HTML page needs."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from checker.documents.base import Document
from checker.documents.counts import Metric
from checker.documents.dataset import Dataset
from checker.documents.monitoring import Monitoring
from checker.documents.names import GroupKey
from checker.documents.population import Population
from checker.documents.quantities import Rate
from checker.documents.rationale import Rationale
from checker.documents.reviews import ExternalAudit, FallbackReview, Recalibration
from checker.documents.validation import Validation
from checker.documents.waiver import Waiver
from checker.findings import Outcome
from checker.model.alerts import DriftTest
from checker.rules.regulations import Provision
from checker.stats.disparity import Disparity
from checker.stats.intervals import ErrorRate

# What the validations show


class JudgedRatio(NamedTuple):
    """One metric's disparity, as test 8.3 judges it."""

    metric: Metric
    disparity: Disparity[GroupKey] | None
    limit: Decimal | None
    outcome: Outcome
    negligible: bool


class ShownRates(NamedTuple):
    ratio: JudgedRatio
    overall: ErrorRate | None
    groups: dict[GroupKey, ErrorRate]
    """Those that have comparisons of this kind."""
    within: dict[str, Disparity[GroupKey]]
    """The disparity within each attribute."""


class ValidationRates(NamedTuple):
    validation: Validation
    group_names: dict[GroupKey, str]
    metrics: list[ShownRates]


class GroupShare(NamedTuple):
    group: str
    subjects: int
    in_dataset: Fraction
    in_population: Fraction
    outcome: Outcome | None
    """The worst that test 8.2 found about the group, if it found anything."""


class DatasetShares(NamedTuple):
    dataset: Dataset
    attributes: dict[str, list[GroupShare]]
    """Each group of the population."""


class Cycle(NamedTuple):
    """A validation against today's limits."""

    validation: Validation
    ratios: dict[Metric, JudgedRatio]
    cited: bool
    used_by: list[str]
    """The ids of completed reviews, as in `set_aside_by`."""
    set_aside_by: list[str]


# What the monitoring records show


class MonitoredSpan(NamedTuple):
    """One record: a month, or part of one."""

    record: Monitoring
    alerts: list[DriftTest]
    validated: dict[Metric, ErrorRate | None]
    """The overall rates of the validation that it was held to."""


class MonitoredMonth(NamedTuple):
    period: str
    due: date
    spans: list[MonitoredSpan]
    """Empty when the month has no record."""


class FallbackRow(NamedTuple):
    group: str
    uses: list[tuple[int, int] | None]
    """For each record: how many people needed the fallback, and of how many."""
    outcome: Outcome | None
    """The worst that test 8.7 found about the group, if it found anything."""


class FallbackTable(NamedTuple):
    records: list[Monitoring]
    overall: FallbackRow
    attributes: dict[str, list[FallbackRow]]


@dataclass(frozen=True, kw_only=True)
class Chapter:
    """What the page shows of one threshold, beyond its assessment."""

    lineage: list[str]
    """Its id, then those of the thresholds that it replaces."""
    live_since: date | None
    rationale: Rationale | None
    population: Population | None
    targets: dict[Metric, Rate | None]
    limits: dict[Metric, Decimal | None]
    bound_files: list[str]
    sources: dict[str, list[Document]]
    """For each test, the documents that its outcome rests on."""

    validations: list[ValidationRates]
    """The current ones, newest first."""
    datasets: list[DatasetShares]
    swept: Validation | None
    """The validation whose sweep and histogram are drawn."""
    cycles: list[Cycle]
    """Oldest first."""
    reviews: list[Recalibration]

    months: list[MonitoredMonth]
    """The latest months, unbroken. Empty when there is no record at all."""
    has_earlier_months: bool
    fallback: FallbackTable | None
    fallback_reviews: list[FallbackReview]


# The organisation as a whole


class Basis(StrEnum):
    """How far a document's figures have been checked."""

    REPORTED = "reported"
    COMPUTED = "computed"
    RECOMPUTED = "recomputed"
    CONTRADICTED = "contradicted"


class DocumentStanding(NamedTuple):
    file: str
    basis: Basis
    approval_error: str | None
    """For a document that needs an approval: why it does not stand, as words that follow "it"."""


class WaiverStanding(StrEnum):
    IN_FORCE = "in force"
    NOT_IN_USE = "not in use"
    """Its threshold is suspended or retired."""
    UNUSED = "unused"
    EXPIRED = "expired"
    INVALID = "invalid"
    VOID = "void"
    """Its approval does not stand."""


class WaiverRow(NamedTuple):
    waiver: Waiver
    standing: WaiverStanding


@dataclass(frozen=True, kw_only=True)
class PageDetail:
    chapters: dict[str, Chapter]
    """By threshold."""
    documents: dict[tuple[str, str], DocumentStanding]
    """By kind and id."""
    share_limits: tuple[Fraction, Fraction]
    """The least and the most that a group's share of a dataset may be, over its share of the population."""
    waivers: list[WaiverRow]
    external_audits: list[ExternalAudit]
    """Those that count for some threshold."""
    provisions: dict[Provision, dict[str, Outcome | None]]
    history_unseen: str | None
    """Why git history could not be read."""

    def standing(self, document: Document) -> DocumentStanding:
        return self.documents[document.kind, document.id]
