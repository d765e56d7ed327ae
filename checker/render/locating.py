"""What the formats share about findings: which are shown, where they are, and in what words."""

import posixpath

from checker.findings import Finding, Outcome
from checker.report import Report


def marked(report: Report) -> list[Finding]:
    """The findings that ask for action. These tools have no way to show that one is waived or not yet due."""
    return [
        finding
        for finding in report.findings
        if finding.blocking or finding.outcome.failed or finding.outcome is Outcome.WARNING
    ]


def _listed(report: Report) -> list[Finding]:
    """The findings that a person is shown. Only `audit` and `gate` list what is not yet due."""
    if report.command in ("audit", "gate"):
        return list(report.findings)
    return [finding for finding in report.findings if finding.outcome is not Outcome.NOT_DUE]


def split_off_drafts(report: Report) -> tuple[list[Finding], list[Finding]]:
    """The listed findings, and apart from them those that only say what a draft lacks for production."""
    drafts = {assessment.threshold.id for assessment in report.assessments if assessment.threshold.status == "draft"}
    main: list[Finding] = []
    lacking: list[Finding] = []
    for finding in _listed(report):
        if finding.threshold in drafts and not finding.blocking:
            lacking.append(finding)
        else:
            main.append(finding)
    return main, lacking


def path(report: Report, finding: Finding) -> str:
    """From the top of the checkout."""
    return posixpath.normpath(report.prefix + finding.place.file)


def name(finding: Finding) -> str:
    return f"{finding.rule} {finding.code}"


def statement(finding: Finding) -> str:
    return ": ".join(filter(None, (finding.threshold, finding.message, finding.label)))


def advice(finding: Finding) -> str:
    return f"{statement(finding)}. Next: {finding.remedy}" if finding.remedy else statement(finding)
