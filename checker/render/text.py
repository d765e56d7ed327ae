"""The report for a terminal or a log. Findings read like compiler errors."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from checker.findings import Finding, Outcome
from checker.render import phrases
from checker.render.terminal import StyledLine, next_step, paint
from checker.report import DAYS_AHEAD, Report
from checker.wording import printable, wrapped

Line = tuple[str, str]
"""Text, and its rich style."""

_BLANK: Line = ("", "")
_STYLES = {"error": "bold red", "failing": "bold magenta", "inconclusive": "bold magenta", "warning": "bold yellow"}


def render(report: Report, width: int = 80, colour: bool = False) -> str:
    return paint((StyledLine(*line) for line in _lines(report, width)), colour)


def _wrapped(text: str, width: int, style: str = "", first: str = "", rest: str | None = None) -> Iterator[Line]:
    return ((line, style) for line in wrapped(text, width, first, rest))


def _lines(report: Report, width: int) -> Iterator[Line]:
    full = report.command in ("audit", "gate")
    if full:
        yield from _opening(report, width)
    if report.change:
        yield from _wrapped(phrases.change(report.change), width, "bold")
        for one in report.change.differences:
            mark, style = ("  loosens  ", "yellow") if one.loosens else ("  changes  ", "")
            yield from _wrapped(phrases.difference(one), width, style, mark)
        yield _BLANK
    drafts = {one.threshold.id for one in report.assessments if one.threshold.status == "draft"}
    shown = [finding for finding in report.findings if full or finding.outcome is not Outcome.NOT_DUE]
    lacking = [finding for finding in shown if finding.threshold in drafts and not finding.blocking]
    yield from _findings([one for one in shown if one.blocking or one.threshold not in drafts], width)
    if lacking:
        yield from (("What is missing for production (drafts do not block)", "bold"), _BLANK)
        yield from _findings(lacking, width)
    if report.command == "audit":
        yield from _evidence(report, width)
    for note in report.notes:
        yield from _wrapped(note, width)
    if report.command == "check":
        yield from _wrapped(phrases.score(report), width)
    yield from _wrapped(phrases.verdict(report), width, "bold red" if report.blocked else "bold green")
    if report.command != "validate" and not report.assessments and not report.blocked:
        yield "  = next: agcheck new threshold ID", "cyan"


def _opening(report: Report, width: int) -> Iterator[Line]:
    from checker.render.text_table import table

    governance = report.facts.index.governance
    title = f"AG-676 {'audit' if report.command == 'audit' else 'release gate'}"
    yield from _wrapped(
        f"{title}{f' of {governance.organisation}' if governance else ''}, as of {report.as_of}", width, "bold"
    )
    yield _BLANK
    if report.assessments:
        yield from ((line, "") for line in table(report, width))
        yield _BLANK
    yield from _wrapped(
        phrases.score(report) + (f" Maturity: {report.maturity}." if report.maturity else ""), width, "bold"
    )
    yield _BLANK


def _findings(findings: list[Finding], width: int) -> Iterator[Line]:
    """Those that differ only in their message, such as twelve missing months, share one quotation."""
    for _, (first, *alike) in groupby(
        findings, lambda f: replace(f, message="", subject="", attribute=None, group=None)
    ):
        yield from _finding(first, alike, width)


def _finding(finding: Finding, alike: list[Finding], width: int) -> Iterator[Line]:
    level, (file, _, line, column) = phrases.level(finding), finding.place
    owner = f"{finding.threshold}: " if finding.threshold else ""
    yield from _wrapped(
        f"{level}[{finding.rule} {finding.code}] {owner}{finding.message}", width, _STYLES.get(level, "bold"), rest="  "
    )
    gutter = " " * len(str(line))
    yield f"{gutter}--> {printable(file)}:{line}:{column}", ""
    if finding.quote.strip():
        quote, caret = _excerpt(finding.quote, column, width - len(gutter) - 3)
        yield f"{gutter} |", "dim"
        yield f"{line} | {quote}", ""
        pointer = f"{gutter} | {' ' * caret}^"
        if len(pointer) < width // 2 and finding.label:
            yield from _wrapped(finding.label, width, "", f"{pointer} ", f"{gutter} | {' ' * caret}  ")
        else:
            yield pointer, ""
            yield from _wrapped(finding.label, width, "", f"{gutter} = ")
    else:
        yield from _wrapped(finding.label, width, "", f"{gutter} = ")
    for other in alike:
        yield from _wrapped(other.message, width, "", f"{gutter} = also: ")
    lead = f"{gutter} = {'' if finding.outcome is Outcome.WAIVED else 'next: '}"
    yield from ((text, "cyan") for text in next_step(finding.remedy, width, lead))
    yield _BLANK


def _excerpt(line: str, column: int, room: int) -> tuple[str, int]:
    """As much of a line as fits, around a column, and where that column then is."""
    before, after = printable(line[: column - 1]), printable(line[column - 1 :])
    if len(before) > room // 2 and len(before + after) > room:
        before = "..." + before[-(room // 3) :]
    text = before + after
    return text if len(text) <= room else f"{text[: room - 3]}...", len(before)


def _evidence(report: Report, width: int) -> Iterator[Line]:
    for assessment in report.assessments:
        threshold, score = assessment.threshold, assessment.score
        yield from _wrapped(f"{threshold.id}: {threshold.title} ({threshold.status})", width, "bold")
        yield from _wrapped(phrases.policy(threshold), width, "", "  ")
        for rule, text in phrases.evidence(assessment.case, report.recomputed):
            yield from _wrapped(text, width, "", f"  {rule}  ")
        if score and score.next_steps:
            yield from _wrapped(f"To score {score.level + 1}: {'; '.join(score.next_steps)}.", width, "cyan", "  ")
        yield _BLANK
    if due := report.due:
        yield f"Due in the next {DAYS_AHEAD} days", "bold"
        for day, id, what in due:
            yield from _wrapped(f"{id}: {what}", width, "", f"  {day}  ")
        yield _BLANK
