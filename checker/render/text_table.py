"""The table of thresholds by tests that opens an audit."""

from collections.abc import Sequence

from checker.findings import Outcome
from checker.render import terminal
from checker.render.phrases import OUTCOMES
from checker.report import Assessment
from checker.rules.registry import RULES, TESTS
from checker.wording import wrapped

_NAMES_WIDTH = 6 + max(len(rule.title) for rule in RULES.values())
_MIN_COLUMN = 10
_GAP = 3
_BRIEF = OUTCOMES | {Outcome.INCONCLUSIVE: "?", Outcome.WAIVED: "waiv", Outcome.NOT_DUE: "n/d", Outcome.WARNING: "warn"}
_UNSURE = "inconclusive: too little data, or something that it needs is missing"


def results_table(assessments: Sequence[Assessment], width: int) -> list[str]:
    """A column for each threshold while they fit, with the tests named in words; otherwise a row for each."""
    columns = (max(terminal.cell_width(assessment.threshold.id), _MIN_COLUMN) for assessment in assessments)
    if _NAMES_WIDTH + sum(column + _GAP for column in columns) <= width:
        return _by_test(assessments, width)
    return _by_threshold(assessments, width)


def _score(assessment: Assessment) -> str:
    return str(assessment.score.level) if assessment.score else assessment.threshold.status


def _by_test(assessments: Sequence[Assessment], width: int) -> list[str]:
    rows = [["Test", *(assessment.threshold.id for assessment in assessments)]]
    for rule in RULES.values():
        outcomes = [assessment.outcomes.get(rule.id) for assessment in assessments]
        if any(outcomes):
            number = rule.id if rule.id[0].isdigit() else ""
            rows.append([f"{number:<5}{rule.title}", *(OUTCOMES[outcome] if outcome else "-" for outcome in outcomes)])
    rows.append(["Score, 0 to 3", *map(_score, assessments)])
    unsure = any(Outcome.INCONCLUSIVE in assessment.outcomes.values() for assessment in assessments)
    key = f"UNSURE is {_UNSURE}." if unsure else ""
    return terminal.spaced([terminal.table(rows, words=len(assessments), gap=_GAP, ruled=True), wrapped(key, width)])


def _by_threshold(assessments: Sequence[Assessment], width: int) -> list[str]:
    tests = [rule.id for rule in TESTS]
    headings = [*tests, "Other", "Score"]
    rows = [["Threshold", *headings]]
    for assessment in assessments:
        outcomes = (*map(assessment.outcomes.get, tests), assessment.further)
        words = (_BRIEF[outcome] if outcome else "-" for outcome in outcomes)
        rows.append([assessment.threshold.id, *words, _score(assessment)])
    names = "; ".join(f"{rule.id} {rule.title}" for rule in TESTS)
    key = f"{names}. n/d is not due, waiv is waived, and ? is {_UNSURE}."
    return terminal.spaced([terminal.table(rows, width, words=len(headings), gap=1, fold=True), wrapped(key, width)])
