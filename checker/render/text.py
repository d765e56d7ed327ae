"""The report for a terminal or a log. Findings read like compiler errors."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from checker.findings import Finding, Outcome
from checker.render import coverage, locating, phrases
from checker.render.terminal import NEXT, StyledLine, hanging, next_step, paint, styled
from checker.render.text_table import results_table
from checker.report import DAYS_AHEAD, Assessment, ChangeSummary, Report
from checker.wording import printable, wrapped

_BLANK = StyledLine("")
_STYLES = {"error": "bold red", "failing": "bold magenta", "inconclusive": "bold magenta", "warning": "bold yellow"}
_TITLES = {"audit": "AG-676 audit", "gate": "AG-676 release gate"}
"""The commands whose report opens with a title and the table of results."""


def render(report: Report, width: int = 80, colour: bool = False) -> str:
    return paint(_lines(report, width), colour)


def _lines(report: Report, width: int) -> Iterator[StyledLine]:
    if report.command in _TITLES:
        yield from _opening(report, width)
    if report.change:
        yield from _change(report.change, width)
    findings, lacking = locating.split_off_drafts(report)
    yield from _findings(findings, width)
    if lacking:
        yield StyledLine("What is missing for production (drafts do not block)", "bold")
        yield _BLANK
        yield from _findings(lacking, width)
    if report.command == "audit":
        for assessment in report.assessments:
            yield from _evidence(assessment, width)
        yield from _due(report, width)
    yield from _closing(report, width)


def _opening(report: Report, width: int) -> Iterator[StyledLine]:
    whose = f" of {report.governance.organisation}" if report.governance else ""
    yield from styled(wrapped(f"{_TITLES[report.command]}{whose}, as of {report.as_of}", width), "bold")
    yield _BLANK
    if report.assessments:
        yield from styled(results_table(report.assessments, width))
        yield _BLANK
    maturity = f" Maturity: {report.maturity}." if report.maturity else ""
    yield from styled(wrapped(phrases.score(report) + maturity, width), "bold")
    yield _BLANK


def _change(change: ChangeSummary, width: int) -> Iterator[StyledLine]:
    yield from styled(wrapped(phrases.change(change), width), "bold")
    for difference in change.differences:
        mark, style = ("  loosens  ", "yellow") if difference.loosens else ("  changes  ", "")
        yield from styled(wrapped(phrases.difference(difference), width, mark), style)
    yield _BLANK


def _closing(report: Report, width: int) -> Iterator[StyledLine]:
    for note in report.notes:
        yield from styled(wrapped(note, width))
    if report.coverage:
        yield from styled(wrapped(coverage.sentence(report.coverage), width))
    if report.command == "check":
        yield from styled(wrapped(phrases.score(report), width))
    yield from styled(wrapped(phrases.verdict(report), width), "bold red" if report.blocked else "bold green")
    if report.command != "validate" and not report.assessments and not report.blocked:
        yield StyledLine(f"{NEXT}agcheck new threshold ID", "cyan")


def _findings(findings: list[Finding], width: int) -> Iterator[StyledLine]:
    """Those that differ only in their message, such as twelve missing months, share one quotation."""

    def all_but_message(finding: Finding) -> Finding:
        return replace(finding, message="", subject="", attribute=None, group=None)

    for _, (first, *alike) in groupby(findings, all_but_message):
        yield from _finding(first, alike, width)


def _finding(finding: Finding, alike: list[Finding], width: int) -> Iterator[StyledLine]:
    level, place = phrases.level(finding), finding.place
    owner = f"{finding.threshold}: " if finding.threshold else ""
    headline = f"{level}[{locating.name(finding)}] {owner}{finding.message}"
    yield from styled(hanging(headline, width), _STYLES.get(level, "bold"))
    gutter = " " * len(str(place.line))
    yield StyledLine(f"{gutter}--> {printable(place.file)}:{place.line}:{place.column}")
    if finding.quote.strip():
        yield from _quotation(finding, gutter, width)
    else:
        yield from styled(wrapped(finding.label, width, f"{gutter} = "))
    for other in alike:
        yield from styled(wrapped(other.message, width, f"{gutter} = also: "))
    lead = f"{gutter} = " if finding.outcome is Outcome.WAIVED else f"{gutter} = next: "
    yield from styled(next_step(finding.remedy, width, lead), "cyan")
    yield _BLANK


def _quotation(finding: Finding, gutter: str, width: int) -> Iterator[StyledLine]:
    """The line, a caret under the spot, and the label: beside the caret if that leaves it room."""
    quote, caret = _excerpt(finding.quote, finding.place.column, width - len(gutter) - 3)
    yield StyledLine(f"{gutter} |", "dim")
    yield StyledLine(f"{finding.place.line} | {quote}")
    margin = f"{gutter} | {' ' * caret}"
    if finding.label and len(margin) + 1 < width // 2:
        yield from styled(wrapped(finding.label, width, f"{margin}^ ", f"{margin}  "))
    else:
        yield StyledLine(f"{margin}^")
        yield from styled(wrapped(finding.label, width, f"{gutter} = "))


def _excerpt(line: str, column: int, room: int) -> tuple[str, int]:
    """As much of a line as fits, around a column, and where that column then is."""
    before, after = printable(line[: column - 1]), printable(line[column - 1 :])
    if len(before) > room // 2 and len(before + after) > room:
        before = "..." + before[-(room // 3) :]
    text = before + after
    return text if len(text) <= room else f"{text[: room - 3]}...", len(before)


def _evidence(assessment: Assessment, width: int) -> Iterator[StyledLine]:
    threshold, score = assessment.threshold, assessment.score
    yield from styled(wrapped(f"{threshold.id}: {threshold.title} ({threshold.status})", width), "bold")
    yield from styled(wrapped(phrases.policy(threshold), width, "  "))
    for line in assessment.evidence:
        yield from styled(wrapped(line.text, width, f"  {line.rule}  "))
    if score and score.next_steps:
        yield from styled(wrapped(f"To score {score.level + 1}: {'; '.join(score.next_steps)}.", width, "  "), "cyan")
    yield _BLANK


def _due(report: Report, width: int) -> Iterator[StyledLine]:
    if not report.due:
        return
    yield StyledLine(f"Due in the next {DAYS_AHEAD} days", "bold")
    for deadline in report.due:
        yield from styled(wrapped(f"{deadline.threshold}: {deadline.what}", width, f"  {deadline.day}  "))
    yield _BLANK
