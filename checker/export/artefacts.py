"""The eight kinds of evidence in section 7 of AG-676, as rows. `checker.export.tables` names the columns."""

from collections.abc import Iterator
from datetime import timedelta
from fractions import Fraction

from checker.documents.base import Approvable, Record
from checker.documents.counts import METRICS, Counts
from checker.documents.dataset import Dataset
from checker.documents.monitoring import Monitoring, Traffic
from checker.documents.names import GroupKey
from checker.documents.rationale import Rationale
from checker.documents.reviews import FallbackReview, Recalibration
from checker.documents.validation import Validation
from checker.model.alerts import alerts
from checker.model.analysis import Analysis
from checker.model.case import Case
from checker.report import Report
from checker.rules.ag676.fallback import fallback_use

Row = tuple[object, ...]


def standing(report: Report, record: Record) -> str:
    if record.date > report.as_of:
        return "dated in the future"
    successor = report.facts.successors.get((record.kind, record.id))
    return f"superseded by {successor.id}" if successor else "in force"


def provenance(report: Report, record: Validation | Monitoring) -> str:
    if (record.kind, record.id) in report.recomputed:
        return "recomputed"
    return "computed" if record.source else "reported"


def _approval(report: Report, document: Approvable) -> Row:
    approval, flaw = document.approval, report.facts.approval_error(document)
    if approval is None:
        return None, None, "none"
    return approval.by, approval.date, flaw.fault.value if flaw else "signed" if approval.signature else "unsigned"


def _cases(report: Report) -> dict[str, Case]:
    return {one.case.id: one.case for one in report.assessments}


def _share(part: int | None, whole: int | None) -> Fraction | None:
    return Fraction(part, whole) if part is not None and whole else None


def rationales(report: Report) -> Iterator[Row]:
    for case in _cases(report).values():
        threshold, why = case.threshold, case.rationale
        row: Row = (case.id, threshold.status, str(threshold.model), threshold.pass_mark, threshold.review_floor)
        if why:
            rates = (getattr(pair, metric, None) for pair in (why.targets, why.actual) for metric in METRICS)
            row += (why.id, why.pass_mark, *(rate and rate.value for rate in rates), why.dataset, why.validation)
            row += (why.justification, *_approval(report, why))
        yield row


def error_rates(report: Report) -> Iterator[Row]:
    for record in report.facts.index.all(Validation):
        heading = record.id, standing(report, record), provenance(report, record), record.date
        groups: list[tuple[str, str, Counts]] = [("overall", "everyone", record.overall)]
        groups += ((one.attribute, one.group, one) for one in (*record.groups, *record.intersections))
        for attribute, group, counts in groups:
            row: Row = (*heading, str(record.model), record.pass_mark, attribute, group, counts.subjects)
            for metric in METRICS:
                rate = counts.error_rate(metric, searches=record.searches)
                row += (*counts.written(metric)[:2], *((rate.rate, rate.low, rate.high) if rate else (None,) * 3))
            yield row


def disparity(report: Report) -> Iterator[Row]:
    cases, governance = _cases(report).values(), report.facts.index.governance
    for record in report.facts.index.all(Validation):
        analysis = Analysis(record)
        users = [case for case in cases if record.threshold == case.id or record in case.present_validations]
        for metric in METRICS:
            limits = [(case.id, case.limit(metric)) for case in users]
            limits = limits or [("", getattr(governance.max_disparity, metric) if governance else None)]
            ratios = [("all groups", analysis.disparity(metric)), *analysis.by_attribute(metric).items()]
            for threshold, limit in limits:
                for among, found in ((among, found) for among, found in ratios if found):
                    ends = [
                        (analysis.rows[key].name, analysis.rates[metric][key].rate)
                        for key in (found.highest, found.lowest)
                    ]
                    ratio = found.ratio or ("unbounded" if ends[0][1] else "no errors")
                    within = found.ratio is not None and found.ratio <= limit if limit and ends[0][1] else None
                    yield (
                        record.id,
                        standing(report, record),
                        threshold,
                        metric,
                        among,
                        *ends[0],
                        *ends[1],
                        ratio,
                        limit,
                        within,
                    )


def _datasets(case: Case) -> list[Dataset | None]:
    return [*case.datasets, *map(case.dataset_of, (*case.present_validations, *case.records(Validation)))]


def composition(report: Report) -> Iterator[Row]:
    uses = [(case.population, _datasets(case)) for case in _cases(report).values()]
    for dataset in report.facts.index.all(Dataset):
        heading = dataset.id, standing(report, dataset), dataset.origin, dataset.supplier
        yield *heading, "overall", "everyone", dataset.subjects
        groups = {
            GroupKey.of(attribute, group): (group, count)
            for attribute, counts in dataset.groups.items()
            for group, count in counts.items()
        }
        populations = {one.id: one for one, datasets in uses if one and dataset in datasets}
        for population in map(populations.get, populations or [""]):
            shares = population.shares if population else {}
            for key in {**groups, **shares}:
                group, count = groups.get(key, (key.group, 0))
                share, wanted = dataset.share(key) if key.known else None, shares.get(key)
                ratio = share / wanted if share is not None and wanted else None
                yield *heading, key.attribute, group, count, share, population and population.id, wanted, ratio


def limits(report: Report) -> Iterator[Row]:
    index = report.facts.index
    if governance := index.governance:
        most = governance.max_disparity
        yield (
            governance.kind,
            governance.id,
            None,
            most.fmr,
            most.fnmr,
            most.justification,
            *_approval(report, governance),
        )
    others: list[Rationale | Recalibration] = [*index.all(Rationale), *index.all(Recalibration)]
    for document in others:
        if limits := document.max_disparity:
            row = document.kind, document.id, document.threshold, limits.fmr, limits.fnmr
            yield *row, None, *_approval(report, document)


def _months(report: Report) -> Iterator[tuple[Row, Case | None, Monitoring]]:
    cases = _cases(report)
    for record in sorted(report.facts.index.all(Monitoring), key=lambda one: (one.threshold, one.end, one.id)):
        heading = record.threshold, record.id, standing(report, record), provenance(report, record)
        yield (*heading, record.start, record.end), cases.get(record.threshold), record


def _groups(record: Monitoring) -> Iterator[tuple[str, str, Traffic]]:
    yield "overall", "everyone", record.overall
    yield from ((row.attribute, row.group, row) for row in record.groups)


def monitoring(report: Report) -> Iterator[Row]:
    for heading, case, record in _months(report):
        rises = alerts(case, record) if case else []
        for attribute, group, traffic in _groups(record):
            zones, samples = traffic.zones, (traffic.sample(metric) for metric in METRICS)
            row: Row = (record.pass_mark, attribute, group, *(zone.attempts for zone in zones))
            row += (sum(zone.labelled for zone in zones), *(sample and sample.rate for sample in samples))
            yield *heading, *row, " ".join(one.signal for one in rises if one.group == GroupKey.of(attribute, group))


def recalibrations(report: Report) -> Iterator[Row]:
    for review in sorted(report.facts.index.all(Recalibration), key=lambda one: (one.threshold, one.date, one.id)):
        opened = review.date, review.trigger, review.detail, review.reviewer, review.due
        closed = review.completed, review.validation, review.decision, review.notes
        yield review.threshold, review.id, standing(report, review), *opened, *closed, *_approval(report, review)


def fallback_usage(report: Report) -> Iterator[Row]:
    for heading, case, record in _months(report):
        uses = [(name, group, case and fallback_use(case, traffic)) for name, group, traffic in _groups(record)]
        usual = _share(*uses[0][2] or (None, None))
        for attribute, group, use in uses:
            needing, among = use or (None, None)
            share = _share(needing, among)
            row: Row = (attribute, group, needing, among, share, share / usual if usual and share is not None else None)
            offers = record.fallback if (attribute, group) == uses[0][:2] else None
            yield *heading, *row, offers and offers.due, offers and offers.offered


def fallback_reviews(report: Report) -> Iterator[Row]:
    for review in report.facts.index.all(FallbackReview):
        plans = " | ".join(f"{one.name}: {one.plan}" for one in review.mitigations)
        found = review.date, review.reviewer, " ".join(review.periods), review.conclusion, plans
        yield review.threshold, review.id, standing(report, review), *found


def escalations(report: Report) -> Iterator[Row]:
    for heading, _, record in _months(report):
        row: Row = (*heading, record.overall.zones.review.attempts)
        if sent := record.escalations:
            row += sent.escalated, sent.decided_automatically, sent.accepted, sent.rejected, sent.late
            row += (
                *(time and time // timedelta(seconds=1) for time in (sent.median_time, sent.longest_time)),
                sent.overrides,
            )
        yield row
