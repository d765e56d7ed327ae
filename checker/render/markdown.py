"""For a step summary or a comment on a pull request."""

import re
from collections.abc import Iterable, Iterator

from checker.findings import Finding, Outcome
from checker.render import coverage, locating, phrases
from checker.report import DAYS_AHEAD, Assessment, ChangeSummary, Report
from checker.rules.registry import TESTS
from checker.wording import printable

_CODE = re.compile(r"(?<!`)(`[^`|\\<#]+`)(?!`)")
_MARKUP = re.compile(r"[\\`*\[\]|~$#]|(?<![^\W_])_|_(?![^\W_])|:(?=[\w+-]+:)")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def escape(words: str) -> str:
    """Text that Markdown shows as it is, and that mentions no one. Only harmless `code` stays code."""
    parts = _CODE.split(printable(words))
    for position in range(0, len(parts), 2):
        plain = _MARKUP.sub(r"\\\g<0>", parts[position].translate(_ENTITIES))
        parts[position] = re.sub(r"(?<!\w)@", "@&#8203;", plain)
    return "".join(parts)


def render(report: Report) -> str:
    return "\n".join(_lines(report)).rstrip() + "\n"


def _table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> Iterator[str]:
    names = list(header)
    for cells in (names, ["---"] * len(names), *rows):
        yield f"| {' | '.join(map(escape, cells))} |"
    yield ""


def _lines(report: Report) -> Iterator[str]:
    yield from (f"## agcheck {report.command}, {report.as_of}", "", f"**{escape(phrases.verdict(report))}**", "")
    if score := phrases.score(report):
        yield from (escape(score), "")
    if report.coverage:
        yield from (escape(coverage.sentence(report.coverage)), "")
    for note in report.notes:
        yield from (f"Note: {escape(note)}", "")
    if report.change:
        yield from _change(report.change)
    yield from _findings(report)
    if report.assessments:
        yield from _thresholds(report)
    if report.command == "audit":
        for assessment in report.assessments:
            yield from _evidence(assessment)
        yield from _due(report)


def _change(change: ChangeSummary) -> Iterator[str]:
    yield from (escape(phrases.change(change)), "")
    rows = [
        ("loosens" if edit.loosens else "changes", edit.threshold or "", edit.what, edit.before, edit.after)
        for edit in change.differences
    ]
    if rows:
        yield from _table(("Effect", "Threshold", "What", "Before", "After"), rows)


def _findings(report: Report) -> Iterator[str]:
    main, lacking = locating.split_off_drafts(report)
    sections = {
        "Blocking": [finding for finding in main if finding.blocking],
        "Not blocking": [finding for finding in main if not finding.blocking],
        "What drafts lack for production": lacking,
    }
    for title, findings in sections.items():
        if findings:
            yield from (f"### {title}", "", *(_finding(report, finding) for finding in findings), "")


def _finding(report: Report, finding: Finding) -> str:
    level = "" if finding.blocking else f" ({phrases.level(finding)})"
    lines = [
        f"- **{locating.name(finding)}**{level} {escape(locating.statement(finding))}",
        f"  - At {escape(locating.path(report, finding))}, line {finding.place.line}",
    ]
    if finding.remedy:
        lines.append(f"  - {'Waiver' if finding.outcome is Outcome.WAIVED else 'Next'}: {escape(finding.remedy)}")
    return "\n".join(lines)


def _thresholds(report: Report) -> Iterator[str]:
    """The standard's tests have a column each. Other rules are named when they do not pass."""
    tests = [rule.id for rule in TESTS]
    rows = []
    for assessment in report.assessments:
        threshold, outcomes = assessment.threshold, assessment.outcomes
        score = str(assessment.score.level) if assessment.score else ""
        results = [phrases.OUTCOMES[outcomes[test]] if test in outcomes else "" for test in tests]
        others = [
            f"{rule} {phrases.OUTCOMES[outcome]}"
            for rule, outcome in outcomes.items()
            if rule not in tests and outcome is not Outcome.PASS
        ]
        rows.append([threshold.id, threshold.status, score, *results, ", ".join(others) or "pass"])
    yield from ("### Thresholds", "")
    yield from _table(("Threshold", "Status", "Score", *tests, "Other rules"), rows)


def _evidence(assessment: Assessment) -> Iterator[str]:
    threshold, score = assessment.threshold, assessment.score
    yield from (f"### {escape(f'{threshold.id}: {threshold.title}')}", "")
    yield from (escape(phrases.policy(threshold)), "")
    for line in assessment.evidence:
        yield f"- Test {line.rule}: {escape(line.text)}"
    if score and score.next_steps:
        yield f"- To score {score.level + 1}: {escape('; '.join(score.next_steps))}."
    yield ""


def _due(report: Report) -> Iterator[str]:
    if report.due:
        yield from (f"### Due in the next {DAYS_AHEAD} days", "")
        rows = [(str(deadline.day), deadline.threshold, deadline.what) for deadline in report.due]
        yield from _table(("Date", "Threshold", "What"), rows)
