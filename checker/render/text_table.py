"""The table of thresholds by tests that opens an audit."""

import io

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from checker.findings import Outcome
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
    roomy = _NAMES_WIDTH + sum(max(cell_len(one.threshold.id), 10) + 3 for one in report.assessments) <= width
    grid, key = _by_test(report) if roomy else _by_threshold(report)
    page = io.StringIO()
    Console(file=page, width=width, color_system=None, force_terminal=False, legacy_windows=False).print(grid)
    return [line.rstrip() for line in page.getvalue().splitlines()] + (["", *wrapped(key, width)] if key else [])


def _grid(padding: int) -> Table:
    return Table(box=box.SIMPLE_HEAD if padding else None, show_edge=False, pad_edge=False, padding=(0, 1, 0, padding))


def _score(assessment: Assessment) -> str:
    return str(assessment.score.level) if assessment.score else assessment.threshold.status


def _by_test(report: Report) -> tuple[Table, str]:
    grid = _grid(1)
    grid.add_column("Test", no_wrap=True)
    for one in report.assessments:
        grid.add_column(Text(one.threshold.id))
    for rule in RULES.values():
        outcomes = [one.outcomes.get(rule.id) for one in report.assessments]
        if any(outcomes):
            name = f"{rule.id if rule.id[0].isdigit() else '':<5}{rule.title}"
            grid.add_row(name, *(OUTCOMES[outcome] if outcome else "-" for outcome in outcomes))
    grid.add_row("Score, 0 to 3", *map(_score, report.assessments))
    unsure = any(Outcome.INCONCLUSIVE in one.outcomes.values() for one in report.assessments)
    return grid, f"UNSURE is {_UNSURE}." if unsure else ""


def _by_threshold(report: Report) -> tuple[Table, str]:
    grid, tests = _grid(0), [rule.id for rule in TESTS]
    grid.add_column("Threshold", overflow="fold")
    for heading in (*tests, "Other", "Score"):
        grid.add_column(heading, no_wrap=True)
    for one in report.assessments:
        other = min((o for rule, o in one.outcomes.items() if rule not in tests), key=lambda outcome: outcome.rank)
        outcomes = (*map(one.outcomes.get, tests), other)
        grid.add_row(
            Text(one.threshold.id), *(_BRIEF[outcome] if outcome else "-" for outcome in outcomes), _score(one)
        )
    names = "; ".join(f"{rule.id} {rule.title}" for rule in TESTS)
    return grid, f"{names}. n/d is not due, waiv is waived, and ? is {_UNSURE}."
