"""Each threshold's outcomes and score, from the findings as a gate left them."""

from collections.abc import Iterable
from dataclasses import dataclass

from checker.documents.threshold import Threshold
from checker.findings import Finding, Outcome, worst
from checker.model.case import Case
from checker.rules.runner import Results
from checker.rules.scoring import Score, score


@dataclass(frozen=True)
class Assessment:
    """One threshold's result."""

    case: Case
    outcomes: dict[str, Outcome]
    """Each rule's worst outcome, with findings about the whole repository counted in."""
    score: Score | None
    """None unless it is in production."""

    @property
    def threshold(self) -> Threshold:
        return self.case.threshold


def assess(results: Results, findings: Iterable[Finding]) -> tuple[Assessment, ...]:
    by_threshold: dict[str | None, list[Finding]] = {}
    for finding in findings:
        by_threshold.setdefault(finding.threshold, []).append(finding)
    assessments = []
    for case in results.cases:
        outcomes = dict(results.ran[case.id])
        for finding in (*by_threshold.get(case.id, ()), *by_threshold.get(None, ())):
            if finding.rule in outcomes:
                outcomes[finding.rule] = worst((outcomes[finding.rule], finding.outcome))
        level = score(case, outcomes) if case.threshold.status == "production" else None
        assessments.append(Assessment(case, outcomes, level))
    return tuple(assessments)
