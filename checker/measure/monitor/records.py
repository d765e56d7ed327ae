"""Filing a log's months as evidence, with the reviews that they open. Nothing on file is ever changed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import count
from pathlib import Path
from typing import Any, Literal, TypeVar, cast

from checker.documents.base import Record
from checker.documents.kinds import default_path
from checker.documents.monitoring import Monitoring
from checker.documents.reviews import Recalibration
from checker.documents.source import SourceFile
from checker.errors import CannotRun
from checker.measure.monitor.columns import LogOptions
from checker.measure.monitor.counting import Counted
from checker.measure.monitor.recompute import differences, draft
from checker.measure.tables.table import Tally
from checker.model import events
from checker.model.alerts import Detector, DriftTest
from checker.model.case import Case
from checker.model.events import ReviewEvent
from checker.repository import writing
from checker.repository.index import Index

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class FiledMonth:
    record: Monitoring
    path: str
    state: Literal["filed", "on file", "differs"]
    rises: list[DriftTest]
    falls: list[DriftTest]
    has_baseline: bool


@dataclass
class Monitored:
    case: Case
    """With what this run adds."""
    skipped: dict[str, str]
    has_unfinished_month: bool
    notes: list[str]
    months: list[FiledMonth] = field(default_factory=list)
    events: list[ReviewEvent] = field(default_factory=list)
    """What called for a review, and had none before this run."""
    written: dict[str, str] = field(default_factory=dict)

    @property
    def open_reviews(self) -> list[Recalibration]:
        """Those that answer this log's alerts and events."""
        triggers = {event.trigger for event in self.events}
        triggers |= {"monitoring-alert" for month in self.months if month.rises}
        return [review for review in self.case.reviews if not review.completed and review.trigger in triggers]

    @property
    def needs_attention(self) -> bool:
        if self.events or self.open_reviews:
            return True
        return any(month.state == "filed" and (month.rises or month.record.lapses) for month in self.months)

    @property
    def has_no_month(self) -> bool:
        """Whether the log gave no record, and waiting for a month to end would not help."""
        return not self.months and not self.has_unfinished_month


@dataclass(frozen=True)
class MonthFiling:
    """What a record says besides its counts."""

    files: list[SourceFile]
    options: LogOptions
    tally: Tally
    supersede: str | None
    """The reason for correcting what is on file."""
    filed_on: Callable[[date], date] | None
    """Dates each record from its month's last day, in place of today."""


def file_months(result: Monitored, root: Path, counted: dict[str, list[Counted]], filing: MonthFiling) -> None:
    """Add each month and its reviews to `result`. Nothing is written until all of them are known to be valid."""
    for period, parts in counted.items():
        _file_month(result, root, period, parts, filing)
    _open_reviews(result, root)
    for path, text in result.written.items():
        writing.create(root, path, text)


def _file_month(result: Monitored, root: Path, period: str, parts: list[Counted], filing: MonthFiling) -> None:
    on_file = _on_file(result.case, period)
    drafts = [draft(part.fields) for part in parts]
    twins = [_with_same_counts(on_file, record) for record in drafts]
    stale = [record for record in on_file if record not in twins]
    if stale and not filing.supersede:
        for record in on_file:
            _report(result, record, "differs" if record in stale else "on file")
        return
    if len(stale) > twins.count(None):
        raise CannotRun(f"{period} has more records on file than this log gives, so it cannot correct them all")
    for number, (part, record, twin) in enumerate(zip(parts, drafts, twins, strict=True), 1):
        if twin:
            _report(result, twin, "on file")
            continue
        stem = f"{result.case.id}-{period}"
        if len(parts) > 1:
            stem += f"-part{number}"
        fields = _fields(result.case, part, record, stale.pop(0) if stale else None, filing)
        _report(result, _add(result, root, Monitoring, stem, fields), "filed")


def _with_same_counts(on_file: list[Monitoring], counted: Monitoring) -> Monitoring | None:
    return next((record for record in on_file if not differences(record, counted)), None)


def _fields(
    case: Case, part: Counted, record: Monitoring, corrects: Monitoring | None, filing: MonthFiling
) -> dict[str, Any]:
    """`record` is the draft of `part`."""
    fields: dict[str, Any] = {"date": filing.filed_on(record.end) if filing.filed_on else case.facts.today}
    if corrects:
        fields |= {"supersedes": corrects.id, "reason": filing.supersede}
    alerts = []
    for rise in Detector(case, record).rises:
        row = record.rows[rise.group]
        alerts.append({"attribute": row.attribute, "group": row.group, "signal": rise.signal})
    return fields | part.fields | {"alerts": alerts or None, "source": _source(filing, part)}


def _on_file(case: Case, period: str) -> list[Monitoring]:
    """A correction that awaits approval stands for its month here, so that it is not written twice."""
    records = [record for record in case.facts.index.about(case.id, Monitoring) if record.period == period]
    corrected = {record.supersedes for record in records}
    return sorted((record for record in records if record.id not in corrected), key=lambda record: record.start)


def _source(filing: MonthFiling, part: Counted) -> dict[str, Any]:
    tally = filing.tally
    set_aside = dict(tally.set_aside)
    if others := tally.used - part.rows:
        set_aside["another period"] = others
    options = filing.options.model_dump(exclude_defaults=True)
    return {"files": filing.files, "options": options or None, "rows": tally.rows, "set_aside": set_aside or None}


def _report(result: Monitored, record: Monitoring, state: Literal["filed", "on file", "differs"]) -> None:
    detector = Detector(result.case, record)
    path = result.case.facts.index.file(record)
    result.months.append(FiledMonth(record, path, state, detector.rises, detector.falls, detector.baseline is not None))


def _add(result: Monitored, root: Path, model: type[R], stem: str, fields: dict[str, Any]) -> R:
    """Queue a document for writing, and let the months after it see it."""
    case, kind = result.case, model.__name__.lower()
    index = case.facts.index
    ids: Iterator[str] = (stem if number == 1 else f"{stem}-r{number}" for number in count(1))
    id = next(id for id in ids if not index.get(model, id) and not (root / default_path(kind, id, case.id)).exists())
    text, document = writing.render(kind, id, fields, "Written by `agcheck monitor`.")
    result.written[path := default_path(kind, id, case.id)] = text
    result.case = Case(replace(case.facts, index=Index({**index.found, path: document}, index.strays)), case.threshold)
    return cast(R, document)


def _open_reviews(result: Monitored, root: Path) -> None:
    """One review for each trigger, unless one is open already."""
    paths = {month.path for month in result.months}
    result.events = [event for event in events.unanswered(result.case) if event.place.file in paths]
    for event in result.events:
        fields = events.opening(result.case.threshold, event.trigger, event.day)
        answered = any(events.answers(review, event) for review in result.case.reviews)
        if not answered and fields["reviewer"] and fields["due"]:
            stem = f"{result.case.id}-{event.subject}-{event.trigger}"
            _add(result, root, Recalibration, stem, fields | {"detail": event.detail})
