"""Test 8.4: production is monitored by group, and the monitoring would notice drift."""

from collections.abc import Iterator
from datetime import timedelta

from checker.documents.monitoring import Monitoring, month_span
from checker.findings import Category, Codes, Finding, Outcome
from checker.model import deadlines
from checker.model.anomaly import injected_anomaly
from checker.model.case import Case
from checker.rules.rule import Rule
from checker.wording import join_words

CODES = Codes("8.4", waivable=True)
MONITORING_NOT_DUE = CODES.add(
    "monitoring-not-due", Outcome.NOT_DUE, Category.OPERATION, "Not due: the first record has not fallen due."
)
MONTH_MISSING = CODES.add("month-missing", Outcome.FAIL, Category.OPERATION, "A month, or part of one, has no record.")
MONTH_NOT_DISAGGREGATED = CODES.add(
    "month-not-disaggregated", Outcome.FAIL, Category.OPERATION, "A month has no rates by one of the indicators."
)
MONTH_OMITS_GROUP = CODES.add(
    "month-omits-group", Outcome.FAIL, Category.OPERATION, "A month leaves out a group of the population."
)
MONTH_UNLABELLED = CODES.add(
    "month-unlabelled", Outcome.FAIL, Category.OPERATION, "A month has no labels, and so no error rates."
)
NO_TRAFFIC = CODES.add("no-traffic", Outcome.INCONCLUSIVE, Category.OPERATION, "Inconclusive: no month had traffic.")
ANOMALY_MISSED = CODES.add(
    "anomaly-missed", Outcome.FAIL, Category.OPERATION, "A tripled FNMR would alert in no group."
)


def check(case: Case) -> Iterator[Finding]:
    months = deadlines.monitored_months(case)
    due = [month for month in months if deadlines.month_due(month) < case.today]
    if not due and not case.latest_month:
        message = f"the first monitoring record is due by {deadlines.first_record_due(case)}"
        yield MONITORING_NOT_DUE.finding(message, f"agcheck monitor {case.id} LOG", case.locate("live_since"))
        return
    for month in due:
        yield from _uncovered_days(case, month, [record for record in case.monitoring if record.period == month])
    judged = {*months, *(record.period for record in case.latest_month)}
    for record in case.monitoring:
        if record.period in judged:
            yield from _missing_rates(case, record)
    yield from _drill(case)


def _uncovered_days(case: Case, month: str, parts: list[Monitoring]) -> Iterator[Finding]:
    first, last = month_span(month)
    uncovered = max(first, case.live_since or first)
    for part in sorted(parts, key=lambda part: part.start):
        if part.start <= uncovered:
            uncovered = max(uncovered, part.end + timedelta(days=1))
    if uncovered <= last:
        gap = f"part of {month}, from {uncovered}" if parts else month
        message = f"there is no monitoring record for {gap}; it was due by {deadlines.month_due(month)}"
        yield MONTH_MISSING.finding(message, f"agcheck monitor {case.id} LOG", case.locate("live_since"), subject=month)


def _missing_rates(case: Case, record: Monitoring) -> Iterator[Finding]:
    if not record.overall.attempts:
        return
    population, place = case.population_on(record.end), case.at(record, "groups")
    remedy = "log the group with each decision, and file a record that supersedes this one"
    present = {key.attribute for key, row in record.rows.items() if row.attempts}
    declared = case.threshold.indicators
    attributes = population.attributes if population else declared or present
    indicators = [attribute for attribute in attributes if declared is None or attribute in declared]
    if absent := [attribute for attribute in indicators if attribute not in present] or ([] if present else ["group"]):
        message = f"the record for {record.period} has no rates by {join_words(absent)}"
        remedy += "; if production cannot know an attribute, list those that it can under `indicators`"
        yield MONTH_NOT_DISAGGREGATED.finding(message, remedy, place, subject=record.period)
    for key in population.shares if population else ():
        if key not in record.rows and key.attribute in indicators and key.attribute in present:
            grouped = sum(row.attempts for row in record.groups if row.attribute == key.attribute)
            if grouped < record.overall.attempts:  # Otherwise this group simply had no traffic.
                message = f"the record for {record.period} leaves out {case.group_name(key)}"
                yield MONTH_OMITS_GROUP.finding(message, remedy, place, group=key, subject=record.period)
    if present and not any(zone.labelled for row in record.rows.values() for zone in row.zones):
        message = f"the record for {record.period} has no labelled attempt, and so no error rates"
        remedy = f"agcheck monitor {case.id} LOG --month {record.period} --sample 1000 lists the attempts to label; "
        remedy += "then add --labels and --supersede"
        yield MONTH_UNLABELLED.finding(message, remedy, place, subject=record.period)


def _drill(case: Case) -> Iterator[Finding]:
    anomaly = injected_anomaly(case)
    if anomaly is None and case.monitoring:
        message = "no month has had any traffic, so the monitoring cannot be tested"
        remedy = "suspend the threshold while it is not in use"
        yield NO_TRAFFIC.finding(message, remedy, case.at(case.monitoring[-1], "overall"))
    elif anomaly and anomaly.record.rows and not anomaly.caught:
        yield ANOMALY_MISSED.finding(
            f"with FNMR tripled for each group in turn in {anomaly.record.period}, no alert would be raised",
            "label more attempts, or validate on more data so that the baseline is firmer",
            case.at(anomaly.record, "groups"),
        )


RULE = Rule(
    id=CODES.rule,
    title="Monitoring by group",
    clause="AG-676 test 8.4, requirement 4.5",
    summary="Each of the last 12 months has error rates by group, and a tripled FNMR in one group raises an alert.",
    reading="The months are the last 12 complete ones, or those since `live_since`; each is due by the 15th day after "
    "its end. The groups are those of the threshold's `indicators`, by default every attribute of the population. For "
    "the injected anomaly, agcheck copies the latest record with traffic, sets each group's FNMR in turn to three "
    "times the greater of its own and its baseline's (the upper bound, if both are zero), and runs the real detector; "
    "a record of part of a month is first scaled up to the whole. The test fails if no group alerts; each group that "
    "is too small to alert is a `sample-size` finding. For identification, FNIR may come from seeded probes.",
    remedy="Run `agcheck monitor THRESHOLD LOG` each month, and label a random sample of its decisions.",
    codes=tuple(CODES),
    check=check,
    reads=frozenset({"monitoring", "validation", "population"}),
)
