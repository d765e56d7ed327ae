"""Filing a log's months as evidence, with the reviews that they open. Nothing on file is ever changed."""

from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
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
from checker.documents.threshold import Threshold
from checker.errors import CannotRun
from checker.measure.monitor.counting import Counted, LogFiles, count_months, replayed
from checker.measure.monitor.groups import monitored_groups
from checker.measure.monitor.history import policies
from checker.measure.monitor.recompute import differences, draft
from checker.measure.tables.paths import source_files
from checker.measure.tables.table import Tally
from checker.model import events
from checker.model.alerts import Detector, DriftTest
from checker.model.case import Case
from checker.model.events import ReviewEvent
from checker.model.facts import Facts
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
        return bool(self.events or self.open_reviews) or any(
            m.state == "filed" and (m.rises or m.record.lapses) for m in self.months
        )


def monitored_case(facts: Facts, threshold_id: str) -> Case:
    """A broken record would count as absent, and its month would be filed twice."""
    threshold = facts.index.require(Threshold, threshold_id)
    if not threshold.was_live:
        remedy = "for the scores that a draft collects, use `agcheck evaluate`"
        raise CannotRun(f"`{threshold.id}` has never been in production, so there is nothing to monitor", remedy)
    for path, invalid in facts.index.invalid.items():
        if invalid.kind in (None, "monitoring", "recalibration", "validation") and invalid.threshold in (
            None,
            threshold.id,
        ):
            raise CannotRun(f"{path} is invalid: {invalid.problems[0].message}", "agcheck validate")
    return Case(facts, threshold)


def monitor(
    root: Path,
    facts: Facts,
    threshold_id: str,
    files: LogFiles,
    *,
    periods: Collection[str] = (),
    supersede: str | None = None,
    filed_on: Callable[[date], date] | None = None,
) -> Monitored:
    """`filed_on` dates each record from its month's last day, in place of today. `supersede` is the reason."""
    case = monitored_case(facts, threshold_id)
    past = policies(root, case.threshold)
    with ThreadPoolExecutor(1) as pool:
        digests = pool.submit(lambda: source_files(files.logs, "log") + source_files(files.labels, "labels"))
        with replayed(files, past, monitored_groups(case), facts.today, periods) as run:
            counted = count_months(run, past) if run.periods else {}
    result = Monitored(case, run.skipped, run.notes)
    for period, parts in counted.items():
        on_file = _on_file(result.case, period)
        fresh = [draft(part.fields) for part in parts]
        earlier = [next((old for old in on_file if not differences(old, new)), None) for new in fresh]
        stale = [old for old in on_file if not any(old is same for same in earlier)]
        if stale and not supersede:
            for record in on_file:
                _report(result, record, "differs" if record in stale else "on file")
            continue
        if len(stale) > earlier.count(None):
            raise CannotRun(f"{period} has more records on file than this log gives, so it cannot correct them all")
        for number, (part, new, same) in enumerate(zip(parts, fresh, earlier, strict=True), 1):
            if same:
                _report(result, same, "on file")
                continue
            stem = f"{case.id}-{period}" + (f"-part{number}" if len(parts) > 1 else "")
            fields: dict[str, Any] = {"date": filed_on(new.end) if filed_on else facts.today}
            fields |= {"supersedes": stale.pop(0).id, "reason": supersede} if stale else {}
            rises = Detector(result.case, new).rises
            alerts = [
                {"attribute": (row := new.rows[rise.group]).attribute, "group": row.group, "signal": rise.signal}
                for rise in rises
            ]
            fields |= part.fields | {"alerts": alerts or None}
            fields["source"] = _source(digests.result(), files, run.log.tally, part)
            _report(result, _add(result, root, Monitoring, stem, fields), "filed")
    _open_reviews(result, root)
    for path, text in result.written.items():
        writing.create(root, path, text)
    return result


def _on_file(case: Case, period: str) -> list[Monitoring]:
    """A correction that awaits approval stands for its month here, so that it is not written twice."""
    records = [record for record in case.facts.index.about(case.id, Monitoring) if record.period == period]
    corrected = {record.supersedes for record in records}
    return sorted((record for record in records if record.id not in corrected), key=lambda record: record.start)


def _source(named: list[SourceFile], files: LogFiles, tally: Tally, part: Counted) -> dict[str, Any]:
    set_aside = tally.set_aside | ({"another period": others} if (others := tally.used - part.rows) else {})
    options = files.options.model_dump(exclude_defaults=True)
    return {"files": named, "options": options or None, "rows": tally.rows, "set_aside": set_aside or None}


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
            _add(
                result,
                root,
                Recalibration,
                f"{result.case.id}-{event.subject}-{event.trigger}",
                fields | {"detail": event.detail},
            )
