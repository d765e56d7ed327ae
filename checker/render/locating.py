"""What the formats for code review share: which findings are marked in files, where, and in what words."""

from checker.findings import Finding, Outcome
from checker.report import Report


def marked(report: Report) -> list[Finding]:
    """The findings that ask for action. These tools have no way to show that one is waived or not yet due."""
    return [one for one in report.findings if one.blocking or one.outcome.failed or one.outcome is Outcome.WARNING]


def path(report: Report, finding: Finding) -> str:
    """From the top of the checkout."""
    return f"{report.prefix}{finding.place.file}"


def name(finding: Finding) -> str:
    return f"{finding.rule} {finding.code}"


def statement(finding: Finding) -> str:
    return ": ".join(filter(None, (finding.threshold, finding.message, finding.label)))


def advice(finding: Finding) -> str:
    return f"{statement(finding)}. Next: {finding.remedy}" if finding.remedy else statement(finding)
