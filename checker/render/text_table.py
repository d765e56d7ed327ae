"""The table of thresholds by tests that opens an audit."""

from checker.findings import Outcome
from checker.render import terminal
from checker.render.phrases import OUTCOMES
from checker.report import Report
from checker.rules.assessment import Assessment
from checker.rules.registry import RULES, TESTS
from checker.wording import wrapped

_NAMES_WIDTH = 6 + max(len(rule.title) for rule in RULES.values())
_BRIEF = OUTCOMES | {Outcome.INCONCLUSIVE: "?", Outcome.WAIVED: "waiv", Outcome.NOT_DUE: "n/d", Outcome.WARNING: "warn"}
_UNSURE = "inconclusive: too little data, or something that it needs is missing"


def table(report: Report, width: int) -> list[str]:
    """A column for each threshold while they fit, with the tests named in words; otherwise a row for each."""
    needed = _NAMES_WIDTH + sum(max(terminal.cell_width(one.threshold.id), 10) + 3 for one in report.assessments)
    lines, key = _by_test(report) if needed <= width else _by_threshold(report, width)
    return terminal.spaced([lines, wrapped(key, width)])


def _score(assessment: Assessment) -> str:
    return str(assessment.score.level) if assessment.score else assessment.threshold.status


def _by_test(report: Report) -> tuple[list[str], str]:
    rows = [["Test", *(one.threshold.id for one in report.assessments)]]
    for rule in RULES.values():
        outcomes = [one.outcomes.get(rule.id) for one in report.assessments]
        if any(outcomes):
            name = f"{rule.id if rule.id[0].isdigit() else '':<5}{rule.title}"
            rows.append([name, *(OUTCOMES[outcome] if outcome else "-" for outcome in outcomes)])
    rows.append(["Score, 0 to 3", *map(_score, report.assessments)])
    unsure = any(Outcome.INCONCLUSIVE in one.outcomes.values() for one in report.assessments)
    lines = terminal.table(rows, words=len(report.assessments), gap=3, ruled=True)
    return lines, f"UNSURE is {_UNSURE}." if unsure else ""


def _by_threshold(report: Report, width: int) -> tuple[list[str], str]:
    tests = [rule.id for rule in TESTS]
    rows = [["Threshold", *tests, "Other", "Score"]]
    for one in report.assessments:
        other = min((o for rule, o in one.outcomes.items() if rule not in tests), key=lambda outcome: outcome.rank)
        outcomes = (*map(one.outcomes.get, tests), other)
        rows.append([one.threshold.id, *(_BRIEF[outcome] if outcome else "-" for outcome in outcomes), _score(one)])
    names = "; ".join(f"{rule.id} {rule.title}" for rule in TESTS)
    lines = terminal.table(rows, width, words=len(rows[0]) - 1, gap=1, fold=True)
    return lines, f"{names}. n/d is not due, waiv is waived, and ? is {_UNSURE}."
