"""The report for a regulator: one page that needs nothing else. The same inputs give the same bytes."""

from importlib.metadata import version

from checker.render import coverage, phrases
from checker.render.html import closing, measured, opening, production, verdicts
from checker.render.page.shell import render_page
from checker.report import DAYS_AHEAD, Report
from checker.rules.registry import RULES, TESTS


def render(report: Report) -> str:
    return render_page(
        __name__,
        "report.html",
        report=report,
        governance=report.governance,
        page=report.page,
        version=version("ag676-check"),
        DAYS_AHEAD=DAYS_AHEAD,
        RULES=RULES,
        TESTS=TESTS,
        phrases=phrases,
        coverage=coverage,
        opening=opening,
        verdicts=verdicts,
        measured=measured,
        production=production,
        closing=closing,
    )
