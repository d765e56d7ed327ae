"""Test 8.7: someone who cannot match has another way in, and who needs it is watched."""

from collections.abc import Iterator
from fractions import Fraction

from checker.decisions.verdicts import expected_answer
from checker.documents.drill import Drill
from checker.documents.monitoring import Monitoring, Traffic
from checker.documents.names import GroupKey
from checker.documents.reviews import FallbackReview
from checker.documents.threshold import Threshold
from checker.findings import Category, Codes, Finding, Outcome
from checker.model import deadlines
from checker.model.case import Case
from checker.rules.ag676.band import CLEARS, has_band
from checker.rules.rule import Result, Rule, Untested
from checker.wording import percent, ratio_text

CODES = Codes("8.7", waivable=True)
NO_FALLBACK = CODES.add("no-fallback", Outcome.FAIL, Category.FITNESS, "There is no method that is not biometric.")
FALLBACK_LATE = CODES.add(
    "fallback-late", Outcome.FAIL, Category.FITNESS, "It is offered after more than three failures."
)
FALLBACK_NOT_OFFERED = CODES.add(
    "fallback-not-offered", Outcome.FAIL, Category.FITNESS, "The system did not offer it in its drill."
)
FALLBACK_UNDRILLED = CODES.add("fallback-undrilled", Outcome.FAIL, Category.FITNESS, "No drill tests the offer.")
FALLBACK_WITHHELD = CODES.add(
    "fallback-withheld", Outcome.FAIL, Category.OPERATION, "Production did not offer it when it was due."
)
FALLBACK_UNRECORDED = CODES.add(
    "fallback-unrecorded", Outcome.FAIL, Category.OPERATION, "The latest month lacks its offers, or its use by group."
)
FALLBACK_NOT_DUE = CODES.add(
    "fallback-not-due", Outcome.NOT_DUE, Category.OPERATION, "Not due: the first quarterly review has not fallen due."
)
FALLBACK_UNREVIEWED = CODES.add(
    "fallback-unreviewed", Outcome.FAIL, Category.OPERATION, "The quarterly review is overdue."
)
FALLBACK_RELIANCE = CODES.add(
    "fallback-reliance",
    Outcome.FAIL,
    Category.OPERATION,
    "A group needs it more than 3 times as often as overall, and has no plan.",
)
FALLBACK_SKEWED = CODES.add(
    "fallback-skewed",
    Outcome.WARNING,
    Category.OPERATION,
    "Warning: a group needs it more than 3 times as often as everyone else.",
)
FALLBACK_IN_PERSON = CODES.add(
    "fallback-in-person", Outcome.WARNING, Category.FITNESS, "Warning: every method needs a visit in person."
)


MAX_FAILURES = 3
MAX_RELIANCE = 3


def has_fallback(threshold: Threshold) -> bool:
    """A method that is not biometric. For a search, human review is one."""
    if threshold.fallback and any(not method.biometric for method in threshold.fallback.methods):
        return True
    return threshold.searches and threshold.escalation is not None and threshold.escalation.route is not None


def check(case: Case) -> Iterator[Result]:
    threshold, fallback = case.threshold, case.threshold.fallback
    if not has_fallback(threshold):
        remedy = "add `fallback: {after_failures: 3, methods: [{name: METHOD, remote: true}]}`"
        message = "someone who cannot match has no way in that is not biometric"
        yield NO_FALLBACK.finding(message, remedy, case.locate("fallback"))
    elif fallback:
        if fallback.after_failures > MAX_FAILURES:
            message = f"the fallback comes after {fallback.after_failures} failures; the most is {MAX_FAILURES}"
            yield FALLBACK_LATE.finding(message, "lower it to 3 or fewer", case.locate("fallback", "after_failures"))
        if not threshold.searches and not any(method.remote and not method.biometric for method in fallback.methods):
            message, remedy = "every fallback needs a visit in person", "add a method with `remote: true`"
            yield FALLBACK_IN_PERSON.finding(message, remedy, case.locate("fallback", "methods"))
        if case.drill and not case.drill.error:
            yield from _drill(case, case.drill)
        elif has_band(threshold):
            yield Untested(unless_waived="8.6")
        else:  # Without a band, test 8.6 asks for no drill.
            message, remedy = "no drill shows that the fallback is offered", f"agcheck drill {case.id} -- COMMAND"
            yield FALLBACK_UNDRILLED.finding(message, remedy, case.locate("fallback"))
    yield from _review(case)
    for record in case.latest_month:
        yield from _latest_record(case, record)
    if not case.latest_month and deadlines.first_record_due(case) < case.today:
        yield Untested(unless_waived="8.4")
    yield from reliance(case)


def _drill(case: Case, drill: Drill) -> Iterator[Finding]:
    due = [
        (position, stimulus)
        for position, stimulus in enumerate(drill.stimuli)
        if expected_answer(case.threshold, stimulus.score, stimulus.context, stimulus.consecutive_failures)[1]
    ]
    again = f"agcheck drill {case.id} -- COMMAND"
    if withheld := [(position, stimulus) for position, stimulus in due if not stimulus.offer_fallback]:
        position, stimulus = withheld[0]
        message = (
            f"in its drill, the system offered no fallback at failure {stimulus.consecutive_failures + 1} in a row"
        )
        yield FALLBACK_NOT_OFFERED.finding(message, f"correct it, then: {again}", case.at(drill, "stimuli", position))
    elif case.threshold.fallback and case.threshold.floor != case.threshold.score.worst:
        after = case.threshold.fallback.after_failures
        if not any(stimulus.offer_fallback and stimulus.consecutive_failures < after for stimulus in drill.stimuli):
            message = f"the drill does not show the fallback offered by failure {after} in a row"
            yield FALLBACK_UNDRILLED.finding(message, again, case.at(drill, "stimuli"))


def _review(case: Case) -> Iterator[Finding]:
    due, reviews = deadlines.fallback_review_due(case), case.records(FallbackReview)
    remedy = f"agcheck new fallback-review ID --threshold {case.id}"
    if due < case.today:
        place = case.at(reviews[-1], "date") if reviews else case.locate("live_since")
        yield FALLBACK_UNREVIEWED.finding(f"the quarterly review of fallback use was due by {due}", remedy, place)
    elif not reviews:
        yield FALLBACK_NOT_DUE.finding(f"the first fallback review is due by {due}", remedy, case.locate("fallback"))


def fallback_use(case: Case, traffic: Traffic) -> tuple[int, int] | None:
    """Those who needed the fallback, and of how many. A search with no other fallback counts its reviews."""
    if case.threshold.searches and case.threshold.fallback is None:
        return traffic.review.attempts if traffic.review else 0, traffic.attempts
    return None if traffic.fallback_users is None else (traffic.fallback_users, traffic.users)


def _latest_record(case: Case, record: Monitoring) -> Iterator[Finding]:
    month, offers = record.period, record.fallback
    uses = [fallback_use(case, row) for row in (record.overall, *record.rows.values()) if row.attempts]
    if len(uses) < 2 or not all(use and use[1] for use in uses) or (case.threshold.fallback and offers is None):
        message = f"the record for {month} does not show the fallback's offers, and its use by group"
        remedy = "log `subject`, `fallback_offered` and `fallback_used` with each decision"
        yield FALLBACK_UNRECORDED.finding(message, remedy, case.at(record, "groups"), subject=month)
    if offers and offers.offered < offers.due:
        message = f"in {month}, the fallback was offered at only {offers.offered:,} of {offers.due:,} failures due one"
        remedy = f"correct the system; {CLEARS}"
        yield FALLBACK_WITHHELD.finding(message, remedy, case.at(record, "fallback"), subject=month)


def reliance(case: Case) -> Iterator[Finding]:
    recent = (review for review in case.records(FallbackReview) if review.date + deadlines.YEAR >= case.today)
    planned = {mitigation.key for review in recent for mitigation in review.mitigations}
    found: dict[GroupKey, Finding] = {}
    for record in quarter(case):
        for key, finding in _reliant_groups(case, record):
            if key not in planned and (key not in found or finding.outcome.rank <= found[key].outcome.rank):
                found[key] = finding
    yield from found.values()


def quarter(case: Case) -> list[Monitoring]:
    """The records of the latest three months on file."""
    first = deadlines.month_of(case.monitoring[-1].end, -2) if case.monitoring else ""
    return [record for record in case.monitoring if record.period >= first]


def _reliant_groups(case: Case, record: Monitoring) -> Iterator[tuple[GroupKey, Finding]]:
    all_needing, everyone = fallback_use(case, record.overall) or (0, 0)
    remedy = f"agcheck new fallback-review ID --threshold {case.id}, with a plan under `mitigations`"
    for position, row in enumerate(record.groups):
        needing, users = fallback_use(case, row) or (0, 0)
        if not (needing and all_needing and row.key.known):
            continue
        if needing * everyone > MAX_RELIANCE * all_needing * users:
            code, usual, whose = FALLBACK_RELIANCE, Fraction(all_needing, everyone), "overall"
        elif needing * (everyone - users) > MAX_RELIANCE * (all_needing - needing) * users and everyone > users:
            usual = Fraction(all_needing - needing, everyone - users)
            code, whose = FALLBACK_SKEWED, "for everyone else"
        else:
            continue
        share = Fraction(needing, users)
        message = (
            f"in {record.period}, {percent(share)} of {row.name} needed the fallback, against {percent(usual)} {whose}"
        )
        label = f"{ratio_text(share / usual, 3)}, with no mitigation plan" if usual > 0 else ""
        yield row.key, code.finding(message, remedy, case.at(record, "groups", position), label=label, group=row.key)


RULE = Rule(
    id=CODES.rule,
    title="Fallback",
    clause="AG-676 test 8.7, requirement 4.8",
    summary="A way in that is not biometric is offered by the third failure, and its use by group is reviewed "
    "quarterly.",
    reading="The drill and the latest month with traffic both show the offer. For identification, human review is the "
    "fallback. A review is due three calendar months and 15 days after the last. In each of the latest three months "
    "on file, a group whose share of users needing the fallback is more than 3 times the overall share needs a "
    "mitigation plan in a review from the last 12 months. That can never happen to a group with a third of all "
    "users, so 3 times the share of everyone else gives a warning.",
    remedy="Add `fallback` to the threshold, log its offers and use, and run `agcheck new fallback-review` "
    "each quarter.",
    codes=tuple(CODES),
    check=check,
    reads=frozenset({"drill", "monitoring", "fallback-review"}),
)
