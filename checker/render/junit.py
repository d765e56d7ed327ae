"""JUnit XML: a suite for each threshold, and a test for each rule. A test fails only if it blocks."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from checker.findings import Finding, Outcome
from checker.render import coverage, json, locating, phrases
from checker.report import Report, Section
from checker.wording import escape_ci_commands, printable

_REPOSITORY = "(repository)"
"""The suite of what belongs to no threshold. No id can be spelt so."""


def render(report: Report) -> str:
    root = Element("testsuites", name=f"agcheck {report.command}")
    repository = _suite(report, _REPOSITORY, report.unassessed[None], json.standing(report))
    if report.coverage:
        SubElement(repository, "system-out").text = printable(coverage.sentence(report.coverage))
    root.append(repository)
    for assessment in report.assessments:
        score = assessment.score.level if assessment.score else None
        root.append(_suite(report, assessment.threshold.id, assessment, {"score": score}))
    for threshold, section in report.unassessed.items():
        if threshold:
            root.append(_suite(report, threshold, section, {}))
    _count(root)
    indent(root)
    return escape_ci_commands(f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n')


def _suite(report: Report, name: str, section: Section, properties: Mapping[str, object]) -> Element:
    suite = Element("testsuite", name=printable(name))
    if known := {key: value for key, value in properties.items() if value is not None}:
        listed = SubElement(suite, "properties")
        for key, value in known.items():
            SubElement(listed, "property", name=key, value=str(value).lower())
    for rule, outcome in section.outcomes.items():
        test = SubElement(suite, "testcase", classname=printable(name), name=f"{printable(name)} {rule}")
        _describe(report, test, outcome, [finding for finding in section.findings if finding.rule == rule])
    _count(suite)
    return suite


def _describe(report: Report, test: Element, outcome: Outcome, findings: list[Finding]) -> None:
    details = "\n".join(_detail(report, finding) for finding in findings)
    if blocking := [finding for finding in findings if finding.blocking]:
        message = printable(locating.statement(blocking[0]))
        SubElement(test, "failure", type=blocking[0].code.name, message=message).text = details
    elif outcome not in (Outcome.PASS, Outcome.WARNING):
        reason = f"{outcome}; no finding here blocks" if outcome.failed else outcome.value
        SubElement(test, "skipped", message=reason).text = details or None
    elif details:
        SubElement(test, "system-out").text = details


def _detail(report: Report, finding: Finding) -> str:
    place = f"{locating.path(report, finding)}:{finding.place.line}:{finding.place.column}"
    return printable(f"{phrases.level(finding)}[{locating.name(finding)}] {place}: {locating.advice(finding)}")


def _count(element: Element) -> None:
    for name, tag in {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}.items():
        element.set(name, str(len(element.findall(f".//{tag}"))))
