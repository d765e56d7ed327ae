"""The eight kinds of evidence in section 7 of AG-676, as rows. `pack.py` names the columns."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from fractions import Fraction

from checker.documents.base import Approvable, Record
from checker.documents.counts import METRICS, Counts, Metric
from checker.documents.dataset import Dataset
from checker.documents.monitoring import Monitoring, Traffic
from checker.documents.names import GroupKey
from checker.documents.population import Population
from checker.documents.rationale import Rationale
from checker.documents.reviews import FallbackReview, Recalibration
from checker.documents.validation import Validation
from checker.model.alerts import alerts
from checker.model.analysis import Analysis
from checker.model.case import Case
from checker.model.criteria import Criterion, CriterionKind
from checker.model.facts import Facts
from checker.report.pack import Cells
from checker.rules.ag676.fallback import fallback_use
from checker.stats.disparity import Disparity

_EVERYONE = ("overall", "everyone")


@dataclass(frozen=True)
class Audited:
    """What the rows are drawn from."""

    facts: Facts
    cases: dict[str, Case]
    recomputed: Container[tuple[str, str]]

    def standing(self, record: Record) -> str:
        if record.date > self.facts.today:
            return "dated in the future"
        successor = self.facts.successors.get((record.kind, record.id))
        return f"superseded by {successor.id}" if successor else "in force"

    def provenance(self, record: Validation | Monitoring) -> str:
        if (record.kind, record.id) in self.recomputed:
            return "recomputed"
        return "computed" if record.source else "reported"

    def approval(self, document: Approvable) -> Cells:
        """By whom, when, and how it stands."""
        approval = document.approval
        if approval is None:
            return None, None, "none"
        if error := self.facts.approval_error(document):
            return approval.by, approval.date, error.fault.value
        return approval.by, approval.date, "signed" if approval.signature else "unsigned"


def rationales(audited: Audited) -> Iterator[Cells]:
    for case in audited.cases.values():
        threshold, rationale = case.threshold, case.rationale
        row: Cells = (case.id, threshold.status, str(threshold.model), threshold.pass_mark, threshold.review_floor)
        if rationale:
            rates = [
                getattr(pair, metric, None) for pair in (rationale.targets, rationale.actual) for metric in METRICS
            ]
            row += (rationale.id, rationale.pass_mark, *(rate.value if rate else None for rate in rates))
            row += (rationale.dataset, rationale.validation, rationale.justification, *audited.approval(rationale))
        yield row


def error_rates(audited: Audited) -> Iterator[Cells]:
    for record in audited.facts.index.all(Validation):
        heading = record.id, audited.standing(record), audited.provenance(record), record.date
        groups: list[tuple[str, str, Counts]] = [(*_EVERYONE, record.overall)]
        groups += ((row.attribute, row.group, row) for row in (*record.groups, *record.intersections))
        for attribute, group, counts in groups:
            row: Cells = (*heading, str(record.model), record.pass_mark, attribute, group, counts.subjects)
            for metric in METRICS:
                rate = counts.error_rate(metric, searches=record.searches)
                row += counts.written(metric)[:2]
                row += (rate.rate, rate.low, rate.high) if rate else (None, None, None)
            yield row


def disparity(audited: Audited) -> Iterator[Cells]:
    for record in audited.facts.index.all(Validation):
        analysis = Analysis(record)
        for metric in METRICS:
            disparities = [("all groups", analysis.disparity(metric)), *analysis.by_attribute(metric).items()]
            for threshold, limit in _limits_on(audited, record, metric).items():
                heading = record.id, audited.standing(record), threshold, metric
                for among, ends in disparities:
                    if ends:
                        yield *heading, among, *_against_limit(analysis, metric, ends, limit)


def _limits_on(audited: Audited, record: Validation, metric: Metric) -> dict[str, Decimal | None]:
    """The limit of each threshold that uses a validation. Where none does, governance's."""
    limits = {
        case.id: case.limit(metric)
        for case in audited.cases.values()
        if record.threshold == case.id or record in case.present_validations
    }
    governance = audited.facts.index.governance
    return limits or {"": getattr(governance.max_disparity, metric) if governance else None}


def _against_limit(analysis: Analysis, metric: Metric, ends: Disparity[GroupKey], limit: Decimal | None) -> Cells:
    highest, lowest = analysis.rates[metric][ends.highest], analysis.rates[metric][ends.lowest]
    groups = analysis.rows[ends.highest].name, highest.rate, analysis.rows[ends.lowest].name, lowest.rate
    if not highest.rate:
        return *groups, "no errors", limit, None
    within = None
    if limit:
        criterion = Criterion(CriterionKind.DISPARITY, metric, Fraction(limit))
        within = ends.ratio is not None and criterion.allows(ends.ratio)
    return *groups, ends.ratio or "unbounded", limit, within


def composition(audited: Audited) -> Iterator[Cells]:
    uses = [(case.population, _datasets(case)) for case in audited.cases.values()]
    for dataset in audited.facts.index.all(Dataset):
        heading = dataset.id, audited.standing(dataset), dataset.origin, dataset.supplier
        yield *heading, *_EVERYONE, dataset.subjects
        by_id = {population.id: population for population, datasets in uses if population and dataset in datasets}
        populations: list[Population | None] = list(by_id.values()) or [None]
        for population in populations:
            for row in _shares(dataset, population):
                yield *heading, *row


def _datasets(case: Case) -> list[Dataset | None]:
    validations = (*case.present_validations, *case.records(Validation))
    return [*case.datasets, *map(case.dataset_of, validations)]


def _shares(dataset: Dataset, population: Population | None) -> Iterator[Cells]:
    """Each group that either of them has."""
    groups = {
        GroupKey.of(attribute, group): (group, count)
        for attribute, counts in dataset.groups.items()
        for group, count in counts.items()
    }
    wanted_shares = population.shares if population else {}
    for key in {**groups, **wanted_shares}:
        group, count = groups.get(key, (key.group, 0))
        share = dataset.share(key) if key.known else None
        wanted = wanted_shares.get(key)
        yield key.attribute, group, count, share, population.id if population else None, wanted, _over(share, wanted)


def _over(part: int | Fraction | None, whole: int | Fraction | None) -> Fraction | None:
    return Fraction(part, whole) if part is not None and whole else None


def limits(audited: Audited) -> Iterator[Cells]:
    index = audited.facts.index
    if governance := index.governance:
        most = governance.max_disparity
        row = governance.kind, governance.id, None, most.fmr, most.fnmr, most.justification
        yield *row, *audited.approval(governance)
    others: list[Rationale | Recalibration] = [*index.all(Rationale), *index.all(Recalibration)]
    for document in others:
        if own := document.max_disparity:
            yield document.kind, document.id, document.threshold, own.fmr, own.fnmr, None, *audited.approval(document)


def _months(audited: Audited) -> Iterator[tuple[Cells, Case | None, Monitoring]]:
    """Each monitoring record, with the cells that open its rows, and its threshold if that is valid."""
    records = audited.facts.index.all(Monitoring)
    for record in sorted(records, key=lambda record: (record.threshold, record.end, record.id)):
        heading = record.threshold, record.id, audited.standing(record), audited.provenance(record)
        yield (*heading, record.start, record.end), audited.cases.get(record.threshold), record


def _groups(record: Monitoring) -> Iterator[tuple[str, str, Traffic]]:
    yield *_EVERYONE, record.overall
    yield from ((row.attribute, row.group, row) for row in record.groups)


def monitoring(audited: Audited) -> Iterator[Cells]:
    for heading, case, record in _months(audited):
        rises = alerts(case, record) if case else []
        for attribute, group, traffic in _groups(record):
            attempts = [zone.attempts for zone in traffic.zones]
            labelled = sum(zone.labelled for zone in traffic.zones)
            rates = [sample.rate if sample else None for sample in map(traffic.sample, METRICS)]
            signals = " ".join(rise.signal for rise in rises if rise.group == GroupKey.of(attribute, group))
            yield *heading, record.pass_mark, attribute, group, *attempts, labelled, *rates, signals


def recalibrations(audited: Audited) -> Iterator[Cells]:
    reviews = audited.facts.index.all(Recalibration)
    for review in sorted(reviews, key=lambda review: (review.threshold, review.date, review.id)):
        opened = review.date, review.trigger, review.detail, review.reviewer, review.due
        closed = review.completed, review.validation, review.decision, review.notes
        yield review.threshold, review.id, audited.standing(review), *opened, *closed, *audited.approval(review)


def fallback_usage(audited: Audited) -> Iterator[Cells]:
    for heading, case, record in _months(audited):
        usual = _over(*_use(case, record.overall))
        for attribute, group, traffic in _groups(record):
            needing, among = _use(case, traffic)
            share = _over(needing, among)
            row: Cells = (*heading, attribute, group, needing, among, share, _over(share, usual))
            if traffic is record.overall and record.fallback:
                row += record.fallback.due, record.fallback.offered
            yield row


def _use(case: Case | None, traffic: Traffic) -> tuple[int | None, int | None]:
    use = fallback_use(case, traffic) if case else None
    return use or (None, None)


def fallback_reviews(audited: Audited) -> Iterator[Cells]:
    for review in audited.facts.index.all(FallbackReview):
        plans = " | ".join(f"{mitigation.name}: {mitigation.plan}" for mitigation in review.mitigations)
        heading = review.threshold, review.id, audited.standing(review)
        yield *heading, review.date, review.reviewer, " ".join(review.periods), review.conclusion, plans


def escalations(audited: Audited) -> Iterator[Cells]:
    for heading, _, record in _months(audited):
        row: Cells = (*heading, record.overall.zones.review.attempts)
        if sent := record.escalations:
            row += sent.escalated, sent.decided_automatically, sent.accepted, sent.rejected, sent.late
            row += _seconds(sent.median_time), _seconds(sent.longest_time), sent.overrides
        yield row


def _seconds(duration: timedelta | None) -> int | None:
    return None if duration is None else duration // timedelta(seconds=1)
