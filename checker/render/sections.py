"""A report's findings and outcomes by threshold, for the formats that give each threshold a section."""

from collections.abc import Mapping

from checker.findings import Finding, Outcome
from checker.report import Report

_OCCASIONAL = ("merge", "release")


def by_threshold(report: Report) -> dict[str | None, list[Finding]]:
    """Each assessed threshold's findings, and all the others under None."""
    grouped: dict[str | None, list[Finding]] = {None: [], **{one.threshold.id: [] for one in report.assessments}}
    for finding in report.findings:
        grouped.get(finding.threshold, grouped[None]).append(finding)
    return grouped


def outcomes(assessed: Mapping[str, Outcome], findings: list[Finding]) -> dict[str, Outcome]:
    """With what the gates found counted in. Their own rules may not have run, so they appear only with findings."""
    worst = {rule: outcome for rule, outcome in assessed.items() if rule not in _OCCASIONAL}
    for finding in findings:
        worst[finding.rule] = min(worst.get(finding.rule, Outcome.PASS), finding.outcome, key=lambda one: one.rank)
    return worst
