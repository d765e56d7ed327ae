"""The sentences that every format for people shares."""

from collections import Counter

from checker.documents.quantities import spell_duration
from checker.documents.threshold import Threshold
from checker.findings import Finding, Outcome
from checker.report import ChangeSummary, Difference, Report
from checker.wording import join_words, pluralise

MEANINGS = (
    "no threshold governance",
    "documented, with gaps",
    "every mandatory requirement is met",
    "verified by an external audit",
)
"""What each score means."""

OUTCOMES = {
    Outcome.FAIL: "FAIL",
    Outcome.INCONCLUSIVE: "UNSURE",
    Outcome.WAIVED: "waived",
    Outcome.NOT_DUE: "not due",
    Outcome.WARNING: "warning",
    Outcome.PASS: "pass",
}


def level(finding: Finding) -> str:
    """`error` is kept for what blocks."""
    if finding.blocking:
        return "error"
    return {Outcome.FAIL: "failing", Outcome.PASS: "note"}.get(finding.outcome, finding.outcome.value)


def verdict(report: Report) -> str:
    return f"{result(report)}. {scope(report)}"


def result(report: Report) -> str:
    """Whether it passed, with a count of the findings."""
    if report.command == "validate":
        word = "Invalid" if report.blocked else "Valid"
    else:
        word = "Blocked" if report.blocked else "Passed"
    tally = _tally(report)
    return f"{word}: {join_words(tally)}" if tally else word


def _tally(report: Report) -> list[str]:
    blocking = sum(finding.blocking for finding in report.findings)
    others = Counter(finding.outcome for finding in report.findings if not finding.blocking)
    tally = []
    if blocking:
        tally.append(pluralise(blocking, "blocking finding"))
    if failures := others[Outcome.FAIL] + others[Outcome.INCONCLUSIVE]:
        tally.append(f"{pluralise(failures, 'failure')} that {'does' if failures == 1 else 'do'} not block")
    if others[Outcome.WAIVED]:
        tally.append(f"{others[Outcome.WAIVED]} waived")
    if others[Outcome.WARNING]:
        tally.append(pluralise(others[Outcome.WARNING], "warning"))
    return tally


def scope(report: Report) -> str:
    documents = pluralise(report.checked, "document")
    if report.command == "validate":
        return f"Checked {documents}."
    checked = f"Checked {pluralise(len(report.assessments), 'threshold')} and {documents}."
    if report.coverage and report.coverage.unseen_files:
        return f"{checked} Could not read {pluralise(report.coverage.unseen_files, 'file')} of the service."
    return checked


def score(report: Report) -> str:
    """Nothing for `validate`, which gives no score."""
    if report.command == "validate":
        return ""
    if report.score is None:
        return "No score: nothing is in production."
    provisional = " (provisional)" if report.provisional else ""
    return f"Score {report.score} of 3{provisional}: {MEANINGS[report.score]}. {despite_score(report)}".rstrip()


def despite_score(report: Report) -> str:
    """What must be said wherever a blocked report says that every requirement is met."""
    if not report.blocked_despite_score:
        return ""
    return f"Findings under {join_words(report.blocked_despite_score)} block, and leave the score alone."


def change(summary: ChangeSummary) -> str:
    acts = [f"deploys {join_words(summary.deploys) or 'nothing'}"]
    if summary.adopts:
        acts.append(f"adopts {join_words(summary.adopts)}")
    loosened = sum(difference.loosens for difference in summary.differences)
    acts.append(f"loosens {pluralise(loosened, 'thing') if loosened else 'nothing'}")
    return f"Against {summary.base[:12]}, this change {join_words(acts)}."


def difference(edit: Difference) -> str:
    owner = f"{edit.threshold}: " if edit.threshold else ""
    return f"{owner}{edit.what}: {edit.before} -> {edit.after}"


def policy(threshold: Threshold) -> str:
    """What a threshold decides, in one sentence."""
    match_when, reviewer = threshold.score.match_when, _reviewer(threshold)
    match = f"A score {'of ' if match_when.inclusive else ''}{match_when.words} {threshold.pass_mark}"
    if threshold.review_floor is None:
        fate = f"goes to {reviewer}" if threshold.review_all else "is accepted"
        return f"{match} {fate}, and any other is rejected."
    past = f"one {'below' if match_when.sign > 0 else 'above'} {threshold.review_floor} is rejected"
    if threshold.review_all:
        return f"{match} is a match, {past}, and every match and all between go to {reviewer}."
    return f"{match} is accepted, {past}, and all between go to {reviewer}."


def _reviewer(threshold: Threshold) -> str:
    escalation = threshold.escalation
    who = escalation.route if escalation and escalation.route else "a person"
    if escalation and escalation.within:
        return f"{who} within {spell_duration(escalation.within)}"
    return who
