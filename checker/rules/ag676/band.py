"""Test 8.6: scores near the pass mark go to a person."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from fractions import Fraction

from checker.decisions.stimuli import SCORES_BY_ZONE
from checker.decisions.verdicts import Judge, expected_answer
from checker.documents.drill import Drill
from checker.documents.monitoring import Monitoring
from checker.documents.quantities import spell_duration
from checker.documents.threshold import Threshold
from checker.findings import Category, Codes, Finding, Outcome
from checker.model import deadlines
from checker.model.case import Case
from checker.rules.rule import Result, Rule, Untested
from checker.wording import join_words, pluralise

CODES = Codes("8.6", waivable=True)
NO_BAND = CODES.add("no-band", Outcome.FAIL, Category.FITNESS, "There is no review floor, or the band has no width.")
NO_ESCALATION = CODES.add("no-escalation", Outcome.FAIL, Category.FITNESS, "No human route, or no time, is named.")
REVIEW_ALL_REQUIRED = CODES.add(
    "review-all-required", Outcome.FAIL, Category.FITNESS, "Law enforcement accepts matches without a person."
)
NO_DRILL = CODES.add(
    "no-drill", Outcome.FAIL, Category.FITNESS, "No drill is at the present values, or the last is out of date."
)
DRILL_FAILED = CODES.add("drill-failed", Outcome.FAIL, Category.FITNESS, "The system hung or died in its drill.")
DRILL_WRONG = CODES.add("drill-wrong", Outcome.FAIL, Category.FITNESS, "The system gave a wrong verdict in its drill.")
DRILL_INCOMPLETE = CODES.add(
    "drill-incomplete", Outcome.FAIL, Category.FITNESS, "The drill lacks some of the 50 scores, or a boundary."
)
ESCALATIONS_NOT_DUE = CODES.add(
    "escalations-not-due",
    Outcome.NOT_DUE,
    Category.OPERATION,
    "Not due: the first monitoring record has not fallen due.",
)
BAND_AUTOMATED = CODES.add(
    "band-automated", Outcome.FAIL, Category.OPERATION, "Scores for review were decided automatically in production."
)
WRONG_VERDICTS = CODES.add(
    "wrong-verdicts", Outcome.FAIL, Category.OPERATION, "Production gave verdicts that the policy would not have."
)
ESCALATIONS_UNRECORDED = CODES.add(
    "escalations-unrecorded",
    Outcome.FAIL,
    Category.OPERATION,
    "Escalations are missing from the record, or lack resolutions or times.",
)
ESCALATIONS_UNRESOLVED = CODES.add(
    "escalations-unresolved",
    Outcome.WARNING,
    Category.OPERATION,
    "Warning: over a tenth of the escalations have no resolution.",
)
EARLIER_LAPSE = CODES.add(
    "earlier-lapse",
    Outcome.WARNING,
    Category.OPERATION,
    "Warning: an earlier month of the last 12 had wrong verdicts, or withheld the fallback.",
)
ESCALATIONS_LATE = CODES.add(
    "escalations-late", Outcome.WARNING, Category.OPERATION, "Warning: escalations took longer than `within`."
)


MAX_UNRESOLVED = Fraction(1, 10)
CLEARS = "this clears with the next month that is free of it, and until then only a waiver lets it through"
_ZONES = {"accept": "matching scores", "review": "scores in the band", "reject": "scores past the floor"}


def has_band(threshold: Threshold) -> bool:
    return threshold.score.match_when.stricter(threshold.pass_mark, threshold.floor)


def check(case: Case) -> Iterator[Result]:
    threshold, escalation = case.threshold, case.threshold.escalation
    if not has_band(threshold):
        message = "there is no review band, so every score is decided automatically"
        if threshold.floor != threshold.pass_mark:
            message = f"the review floor, {threshold.floor}, is stricter than the pass mark, so there is no band"
        remedy = f"set `review_floor` between {threshold.score.worst} and the pass mark, {threshold.pass_mark}"
        yield NO_BAND.finding(message, remedy, case.locate("review_floor"))
    elif case.drill is None and (old := case.latest_drill):
        message = f"the drill `{old.id}` is out of date: the threshold's routing or fallback has changed since"
        yield NO_DRILL.finding(message, f"agcheck drill {case.id} -- COMMAND", case.at(old, "date"))
    elif case.drill is None:
        message = "no drill shows that the deployed system applies the present pass mark and review floor"
        yield NO_DRILL.finding(message, f"agcheck drill {case.id} -- COMMAND", case.locate("review_floor"))
    else:
        yield from _drill(case, case.drill)
    if lacking := [key for key in ("route", "within") if not getattr(escalation, key, None)]:
        message = (
            f"the escalation has no {join_words((f'`{key}`' for key in lacking), 'or')}: who decides, and how soon"
        )
        yield NO_ESCALATION.finding(message, "add `escalation: {route: TEAM, within: 15m}`", case.locate("escalation"))
    if case.is_law_enforcement and not threshold.review_all:
        message = "in law enforcement a person must review every match, however high its score"
        yield REVIEW_ALL_REQUIRED.finding(
            message, "set `review_all: true` under `escalation`", case.locate("escalation")
        )
    for record in case.latest_month:
        yield from _escalations(case, record)
    yield from _earlier_lapses(case)
    if not case.latest_month and (due := deadlines.first_record_due(case)) >= case.today:
        message = f"the first record of escalations is due by {due}"
        yield ESCALATIONS_NOT_DUE.finding(message, f"agcheck monitor {case.id} LOG", case.locate("escalation"))
    elif not case.latest_month:
        yield Untested(unless_waived="8.4")


def _earlier_lapses(case: Case) -> Iterator[Finding]:
    """A month that a later one has cleared stays in the report for a year."""
    months = deadlines.monitored_months(case)
    for record in case.monitoring:
        if record.lapses and record.period in months and all(record is not one for one in case.latest_month):
            message = f"in {record.period}, the system departed from the policy {pluralise(record.lapses, 'time')}"
            remedy = "make sure that the people affected were seen to"
            yield EARLIER_LAPSE.finding(message, remedy, case.at(record, "period"), subject=record.period)


def _drill(case: Case, drill: Drill) -> Iterator[Finding]:
    threshold, again = case.threshold, f"agcheck drill {case.id} -- COMMAND"
    if drill.error:
        message = f"the system failed in its drill: {drill.error}"
        yield DRILL_FAILED.finding(message, f"repair it, then: {again}", case.at(drill, "error"))
        return
    judge, wrong, tested = Judge(threshold), [], dict[str, set[Decimal]]()
    for position, stimulus in enumerate(drill.stimuli):
        expected, _ = expected_answer(threshold, stimulus.score, stimulus.context, stimulus.consecutive_failures)
        if stimulus.verdict != expected:
            wrong.append((position, stimulus, expected))
        zone = judge.zone(float(stimulus.score))
        if zone and (expected == zone or (zone == "accept" and threshold.review_all)):
            tested.setdefault(zone, set()).add(stimulus.score)
    if wrong:
        position, stimulus, expected = wrong[0]
        yield DRILL_WRONG.finding(
            f"the system answered {len(wrong)} of the drill's {len(drill.stimuli)} scores wrongly",
            f"correct the system, then: {again}",
            case.at(drill, "stimuli", position),
            label=f"{stimulus.score} must be `{expected}`, and got `{stimulus.verdict or 'no answer'}`",
        )
    elif gaps := _gaps(threshold, tested):
        yield DRILL_INCOMPLETE.finding(f"the drill lacks {join_words(gaps)}", again, case.at(drill, "stimuli"))


def _gaps(threshold: Threshold, tested: dict[str, set[Decimal]]) -> list[str]:
    scale = threshold.score
    has_room = {"accept": threshold.pass_mark != scale.best, "review": True, "reject": threshold.floor != scale.worst}
    short = {zone: least - len(tested.get(zone, ())) for zone, least in SCORES_BY_ZONE.items() if has_room[zone]}
    edges = {"the pass mark": threshold.pass_mark, "the review floor": threshold.floor, "a perfect score": scale.best}
    scores = set[Decimal]().union(*tested.values())
    gaps = [f"{count} of the {SCORES_BY_ZONE[zone]} {_ZONES[zone]}" for zone, count in short.items() if count > 0]
    return gaps + [name for name, score in edges.items() if score not in scores]


def _due_for_review(case: Case, record: Monitoring) -> float:
    """The band. In figures that were typed in, every match too if `review_all` was approved before they begin."""
    zones = record.overall.zones
    if case.threshold.review_all and not record.source and _was_approved_before(case, record.start):
        return zones.review.attempts + zones.accept.attempts
    return zones.review.attempts


def _was_approved_before(case: Case, day: date) -> bool:
    """A stale approval says nothing of the threshold as it is."""
    rationale = case.rationale
    if rationale is None or rationale.approval is None or rationale.approval.date >= day:
        return False
    return rationale.approval.digest == case.facts.index.digest(rationale)


def _escalations(case: Case, record: Monitoring) -> Iterator[Finding]:
    seen, month, place = record.escalations, record.period, case.at(record, "escalations")
    escalated, resolved = (seen.escalated, seen.accepted + seen.rejected) if seen else (0, 0)
    if record.wrong_verdicts:
        message = f"in {month}, {pluralise(record.wrong_verdicts, 'verdict')} differed from the policy's"
        yield WRONG_VERDICTS.finding(
            message, f"correct the system; {CLEARS}", case.at(record, "wrong_verdicts"), subject=month
        )
    if seen and seen.decided_automatically:
        message = f"in {month}, the system decided {pluralise(seen.decided_automatically, 'score')} meant for a person"
        remedy = f"send every score in the band to a person, or to a step-up that is not biometric; {CLEARS}"
        yield BAND_AUTOMATED.finding(
            message, remedy, case.at(record, "escalations", "decided_automatically"), subject=month
        )
    elif escalated < (due := _due_for_review(case, record)):
        message = f"the record for {month} shows {escalated:,} of the {due:,} attempts meant for a person as escalated"
        yield ESCALATIONS_UNRECORDED.finding(message, "log every review, with its outcome", place, subject=month)
    elif seen and escalated and not (resolved and seen.median_time):
        message = f"the record for {month} does not show how its escalations were resolved, and how soon"
        remedy = "log `resolution` and `resolved_at` for each review"
        yield ESCALATIONS_UNRECORDED.finding(message, remedy, place, subject=month)
    elif escalated - resolved > escalated * MAX_UNRESOLVED:
        message = f"in {month}, {escalated - resolved:,} of {escalated:,} escalations have no resolution"
        yield ESCALATIONS_UNRESOLVED.finding(message, "log `resolution` for each review", place, subject=month)
    within = case.threshold.escalation.within if case.threshold.escalation else None
    if seen and within and (seen.late or max(filter(None, (seen.median_time, seen.longest_time, within))) > within):
        message = (
            f"in {month}, {seen.late or 'some'} of {seen.escalated:,} escalations took over {spell_duration(within)}"
        )
        yield ESCALATIONS_LATE.finding(
            message, "add reviewers, or state a time that they can keep", place, subject=month
        )


RULE = Rule(
    id=CODES.rule,
    title="Review band",
    clause="AG-676 test 8.6, requirement 4.7",
    summary="Scores between the review floor and the pass mark go to a person, in the policy and in the real system.",
    reading="A score is accepted from the pass mark, reviewed from the floor up to it, and rejected past the floor; "
    "for a distance, all of this is mirrored. The band has width, and a route and a time are named. The newest drill "
    "at the present values answered 50 scores rightly (15, 20 and 15, with both boundaries and a perfect score among "
    "them); agcheck works the right answers out again from the policy. The latest month with traffic shows no band "
    "score decided automatically, and holds resolutions and times. A step-up that is not biometric counts as an "
    "escalation. Under `review_all`, which law enforcement must use, every match goes to review too.",
    remedy="Set `review_floor` and `escalation`, then run `agcheck drill THRESHOLD -- COMMAND` against your own code.",
    codes=tuple(CODES),
    check=check,
    reads=frozenset({"drill", "monitoring"}),
)
