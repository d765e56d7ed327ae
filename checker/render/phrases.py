"""The sentences that every format for people shares."""

from collections import Counter
from collections.abc import Container, Iterator

from checker.changes.diff import Difference
from checker.documents.counts import METRICS
from checker.documents.quantities import spell_duration
from checker.documents.reviews import FallbackReview
from checker.documents.threshold import Threshold
from checker.findings import Finding, Outcome
from checker.gates.merge import ChangeSummary
from checker.model.case import Case
from checker.report import Report
from checker.rules import scoring
from checker.wording import join_words, percent, pluralise, ratio_text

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
    """The result, and how much was checked."""
    levels = Counter(map(level, report.findings))
    others = levels["failing"] + levels["inconclusive"]
    tally = [pluralise(levels["error"], "blocking finding")] if report.blocked else []
    tally += [f"{pluralise(others, 'failure')} that {'does' if others == 1 else 'do'} not block"] if others else []
    tally += [f"{levels['waived']} waived"] if levels["waived"] else []
    tally += [pluralise(levels["warning"], "warning")] if levels["warning"] else []
    scope = pluralise(report.checked, "document")
    if report.command != "validate":
        scope = f"{pluralise(len(report.assessments), 'threshold')} and {scope}"
    words = ("Valid", "Invalid") if report.command == "validate" else ("Passed", "Blocked")
    return f"{words[report.blocked]}{f': {join_words(tally)}' if tally else ''}. Checked {scope}."


def score(report: Report) -> str:
    if report.score is None:
        return "No score: nothing is in production."
    text = (
        f"Score {report.score} of 3{' (provisional)' if report.provisional else ''}: {scoring.MEANINGS[report.score]}."
    )
    closers = dict.fromkeys(f.rule for f in report.findings if f.blocking and f.rule not in scoring.SCORED)
    if report.score >= 2 and closers:
        text += f" Findings under {join_words(closers)} block, and leave the score alone."
    return text


def change(summary: ChangeSummary) -> str:
    acts = [f"deploys {join_words(summary.deploys)}" if summary.deploys else "deploys nothing"]
    acts += [f"adopts {join_words(summary.adopts)}"] if summary.adopts else []
    loosened = sum(difference.loosens for difference in summary.differences)
    acts.append(f"loosens {pluralise(loosened, 'thing') if loosened else 'nothing'}")
    return f"Against {summary.base[:12]}, this change {join_words(acts)}."


def difference(one: Difference) -> str:
    return f"{f'{one.threshold}: ' if one.threshold else ''}{one.what}: {one.before} -> {one.after}"


def policy(threshold: Threshold) -> str:
    """What a threshold decides, in one sentence."""
    match_when, escalation = threshold.score.match_when, threshold.escalation
    reviewer = escalation.route if escalation and escalation.route else "a person"
    reviewer += f" within {spell_duration(escalation.within)}" if escalation and escalation.within else ""
    match = f"A score {'of ' if match_when.inclusive else ''}{match_when.words} {threshold.pass_mark}"
    past = f"one {'below' if match_when.sign > 0 else 'above'} {threshold.review_floor} is rejected"
    if threshold.review_floor is None:
        return f"{match} {f'goes to {reviewer}' if threshold.review_all else 'is accepted'}, and any other is rejected."
    if threshold.review_all:
        return f"{match} is a match, {past}, and every match and all between go to {reviewer}."
    return f"{match} is accepted, {past}, and all between go to {reviewer}."


def evidence(case: Case, recomputed: Container[tuple[str, str]] = ()) -> Iterator[tuple[str, str]]:
    """What the verdicts rest on: a rule's id, with a line about it."""
    if case.rationale and (approval := case.rationale.approval):
        yield "8.1", f"approved by {approval.by} on {approval.date} ({'signed' if approval.signature else 'unsigned'})"
    for dataset in case.datasets:
        yield "8.2", f"{pluralise(dataset.subjects, 'subject')} in the dataset {dataset.id} (origin: {dataset.origin})"
    for analysis in case.current:
        validation = analysis.validation
        origin = "recomputed" if ("validation", validation.id) in recomputed else analysis.provenance
        origin += ", in-sample" if validation.in_sample else ""
        yield "8.3", f"{validation.id}, by {validation.run_by.name} on {validation.date} ({origin})"
        for metric in METRICS:
            if rate := analysis.overall(metric):
                interval = f"95% interval {percent(rate.low)} to {percent(rate.high)}"
                text = f"{case.threshold.metric_name(metric)} {percent(rate.rate)} ({interval})"
                if found := analysis.disparity(metric):
                    within = (f"{name} {ratio_text(one.ratio)}" for name, one in analysis.by_attribute(metric).items())
                    text += f"; groups differ {ratio_text(found.ratio)} ({', '.join(within) or 'across attributes'})"
                yield "8.3", text
    if months := dict.fromkeys(record.period for record in case.monitoring):
        yield "8.4", f"{pluralise(len(months), 'month')} on record, to {case.monitoring[-1].period}"
    for review in case.completed_reviews[-1:]:
        yield "8.5", f"last review completed on {review.completed}: {review.decision}"
    if case.drill:
        yield "8.6", f"{case.drill.system} drilled on {case.drill.date}, with {len(case.drill.stimuli)} requests"
    for fallback_review in case.records(FallbackReview)[-1:]:
        yield "8.7", f"fallback use reviewed on {fallback_review.date}"
