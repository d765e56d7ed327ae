"""The first page: what to do next, and what falls due."""

from datetime import date
from typing import NamedTuple

from checker.findings import Finding
from checker.render import locating
from checker.report import Report
from checker.wording import join_words, pluralise

MAX_STEPS = 6
_MAX_NAMED = 4


class Step(NamedTuple):
    finding: Finding
    alike: int
    """How many other findings have its code."""


def steps(report: Report) -> list[Step]:
    """One finding for each code that asks for action, in the order of the report."""
    by_code: dict[str, list[Finding]] = {}
    for finding in locating.marked(report):
        by_code.setdefault(finding.code.name, []).append(finding)
    return [Step(first, len(others)) for first, *others in by_code.values()]


def to_next_score(report: Report) -> dict[str, list[str]]:
    """What the thresholds that hold the score down need, each with those that need it."""
    needs: dict[str, list[str]] = {}
    for assessment in report.assessments:
        if assessment.score and assessment.score.level == report.score:
            for step in assessment.score.next_steps:
                needs.setdefault(step, []).append(assessment.threshold.id)
    return needs


def due(report: Report) -> dict[tuple[date, str], list[str]]:
    grouped: dict[tuple[date, str], list[str]] = {}
    for day, threshold, what in report.due:
        grouped.setdefault((day, what), []).append(threshold)
    return grouped


def in_production(report: Report) -> int:
    return sum(assessment.threshold.status == "production" for assessment in report.assessments)


def some(ids: list[str], report: Report) -> str:
    """Thresholds by name, or by number where they are many."""
    if len(ids) <= _MAX_NAMED:
        return join_words(ids)
    if len(ids) == in_production(report):
        return f"all {len(ids)} in production"
    return join_words([*ids[: _MAX_NAMED - 1], pluralise(len(ids) - _MAX_NAMED + 1, "other")])
