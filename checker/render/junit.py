"""JUnit XML: a suite for each threshold, and a test for each rule. A test fails only if it blocks."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from checker.findings import Finding, Outcome
from checker.render import locating, phrases
from checker.report import Report
from checker.wording import escape_ci_commands, printable

_REPOSITORY = "(repository)"
"""The suite of what belongs to no threshold. No id can be spelt so."""


def render(report: Report) -> str:
    outcomes = {_REPOSITORY: {"documents": Outcome.PASS}} | {
        one.threshold.id: dict(one.outcomes) for one in report.assessments
    }
    found: dict[tuple[str, str], list[Finding]] = {}
    for finding in report.findings:
        suite = finding.threshold or _REPOSITORY
        found.setdefault((suite, finding.rule), []).append(finding)
        rules = outcomes.setdefault(suite, {})
        rules[finding.rule] = min(rules.get(finding.rule, Outcome.PASS), finding.outcome, key=lambda one: one.rank)

    root = Element("testsuites", name=f"agcheck {report.command}")
    for name, rules in outcomes.items():
        tests = SubElement(root, "testsuite", name=printable(name))
        for rule, outcome in rules.items():
            test = SubElement(tests, "testcase", classname=printable(name), name=f"{printable(name)} {rule}")
            _describe(report, test, outcome, found.get((name, rule), []))
        _count(tests)
    _count(root)
    indent(root)
    return escape_ci_commands(f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n')


def _describe(report: Report, test: Element, outcome: Outcome, findings: list[Finding]) -> None:
    details = "\n".join(
        printable(
            f"{phrases.level(one)}[{locating.name(one)}] "
            f"{locating.path(report, one)}:{one.place.line}:{one.place.column}: {locating.advice(one)}"
        )
        for one in findings
    )
    if blocking := [one for one in findings if one.blocking]:
        message = printable(locating.statement(blocking[0]))
        SubElement(test, "failure", type=blocking[0].code.name, message=message).text = details
    elif outcome not in (Outcome.PASS, Outcome.WARNING):
        reason = f"{outcome}; no finding here blocks" if outcome.failed else outcome.value
        SubElement(test, "skipped", message=reason).text = details or None
    elif details:
        SubElement(test, "system-out").text = details


def _count(element: Element) -> None:
    for name, tag in {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}.items():
        element.set(name, str(len(element.findall(f".//{tag}"))))
