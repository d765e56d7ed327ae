"""`agcheck monitor`: from a decision log to monthly records, or to a list of rows to label."""

from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from checker.documents.source import SourceFile
from checker.documents.threshold import Threshold
from checker.errors import CannotRun
from checker.files import locked
from checker.measure.monitor.counting import LogFiles, count_months, replay_log
from checker.measure.monitor.groups import monitored_groups
from checker.measure.monitor.history import policies
from checker.measure.monitor.records import Monitored, MonthFiling, file_months
from checker.measure.monitor.sampling import LabelSample, draw
from checker.measure.tables.paths import source_files
from checker.model.case import Case
from checker.model.facts import Facts

_KINDS_READ = ("monitoring", "recalibration", "validation")


@dataclass(frozen=True)
class MonitorRequest:
    threshold: str
    files: LogFiles
    periods: Collection[str] = ()
    """By default, each complete month."""
    sample: int | None = None
    """File nothing, and list so many rows to label."""
    supersede: str | None = None
    """The reason for correcting what is on file."""
    filed_on: Callable[[date], date] | None = None
    """Dates each record from its month's last day, in place of today."""


def monitor(root: Path, load_facts: Callable[[], Facts], request: MonitorRequest) -> Monitored | LabelSample:
    """The repository is read under the lock, so that two runs cannot both file one month."""
    if request.sample:
        return _sample(root, monitored_case(load_facts(), request.threshold), request, request.sample)
    with locked(root):
        return _file(root, monitored_case(load_facts(), request.threshold), request)


def monitored_case(facts: Facts, threshold_id: str) -> Case:
    """A broken record would count as absent, and its month would be filed twice."""
    threshold = facts.index.require(Threshold, threshold_id)
    if not threshold.was_live:
        remedy = "for the scores that a draft collects, use `agcheck evaluate`"
        raise CannotRun(f"`{threshold.id}` has never been in production, so there is nothing to monitor", remedy)
    for path, invalid in facts.index.invalid.items():
        if invalid.kind in (None, *_KINDS_READ) and invalid.threshold in (None, threshold.id):
            raise CannotRun(f"{path} is invalid: {invalid.problems[0].message}", "agcheck validate")
    return Case(facts, threshold)


def _file(root: Path, case: Case, request: MonitorRequest) -> Monitored:
    files = request.files
    past = policies(root, case.threshold)
    with ThreadPoolExecutor(1) as pool:
        digests = pool.submit(_digests, files)
        with replay_log(files, past, monitored_groups(case), case.facts.today, request.periods) as replayed:
            counted = count_months(replayed, past)
    tally = replayed.decisions.log.tally
    filing = MonthFiling(digests.result(), files.options, tally, request.supersede, request.filed_on)
    result = Monitored(case, replayed.months.skipped, replayed.months.has_unfinished, replayed.notes)
    file_months(result, root, counted, filing)
    return result


def _digests(files: LogFiles) -> list[SourceFile]:
    return source_files(files.logs, "log") + source_files(files.labels, "labels")


def _sample(root: Path, case: Case, request: MonitorRequest, size: int) -> LabelSample:
    """From the months asked for, or else from those that are complete and not yet on file."""
    past = policies(root, case.threshold)
    filed = set()
    if not request.periods:
        filed = {record.period for record in case.monitoring if record.threshold == case.id}
    groups = monitored_groups(case)
    with replay_log(request.files, past, groups, case.facts.today, request.periods, keyed=True) as replayed:
        spans = [span.number for span in replayed.spans if span.period not in filed]
        if not spans:
            raise CannotRun("the log has no complete month that is not on file", "name one with --month")
        return draw(replayed, spans, size)
