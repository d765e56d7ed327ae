"""For a step summary or a comment on a pull request."""

import re
from collections.abc import Iterable, Iterator

from checker.findings import Finding, Outcome
from checker.render import locating, phrases
from checker.report import DAYS_AHEAD, Report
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
    if report.command != "validate":
        yield from (escape(phrases.score(report)), "")
    for note in report.notes:
        yield from (f"Note: {escape(note)}", "")
    if report.change:
        yield from (escape(phrases.change(report.change)), "")
        rows = [
            ("loosens" if one.loosens else "changes", one.threshold or "", one.what, one.before, one.after)
            for one in report.change.differences
        ]
        yield from _table(("Effect", "Threshold", "What", "Before", "After"), rows) if rows else ()
    yield from _findings(report)
    if report.assessments:
        yield from _thresholds(report)
    if report.command == "audit":
        yield from _evidence(report)


def _findings(report: Report) -> Iterator[str]:
    drafts = {one.threshold.id for one in report.assessments if one.threshold.status == "draft"}
    sections: tuple[list[Finding], ...] = ([], [], [])
    blocking, others, lacking = sections
    for finding in report.findings:
        if finding.outcome is not Outcome.NOT_DUE or report.command in ("audit", "gate"):
            (blocking if finding.blocking else lacking if finding.threshold in drafts else others).append(finding)
    for title, findings in zip(("Blocking", "Not blocking", "What drafts lack for production"), sections, strict=True):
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
    tests = [f"8.{number}" for number in range(1, 9)]
    rows = []
    for one in report.assessments:
        words = {rule: phrases.OUTCOMES[outcome] for rule, outcome in one.outcomes.items()}
        others = [f"{rule} {word}" for rule, word in words.items() if rule not in tests and word != "pass"]
        cells = [one.threshold.id, one.threshold.status, str(one.score.level) if one.score else ""]
        rows.append([*cells, *(words.get(test, "") for test in tests), ", ".join(others) or "pass"])
    yield from ("### Thresholds", "")
    yield from _table(("Threshold", "Status", "Score", *tests, "Other rules"), rows)


def _evidence(report: Report) -> Iterator[str]:
    for one in report.assessments:
        yield from (f"### {escape(f'{one.threshold.id}: {one.threshold.title}')}", "")
        yield from (escape(phrases.policy(one.threshold)), "")
        yield from (f"- Test {rule}: {escape(line)}" for rule, line in phrases.evidence(one.case))
        if one.score and one.score.next_steps:
            yield f"- To score {one.score.level + 1}: {escape('; '.join(one.score.next_steps))}."
        yield ""
    if due := report.due:
        yield from (f"### Due in the next {DAYS_AHEAD} days", "")
        yield from _table(("Date", "Threshold", "What"), ((str(day), id, what) for day, id, what in due))
