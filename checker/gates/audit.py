"""What blocks when there is no change to judge: `audit`, and `check` without a base."""

from collections.abc import Iterable
from dataclasses import replace

from checker.findings import Finding
from checker.rules.runner import Assessment


def judge(assessments: Iterable[Assessment], findings: Iterable[Finding]) -> list[Finding]:
    """Any failure of a production threshold or of the repository. Other thresholds block only when invalid."""
    idle = {one.threshold.id for one in assessments if one.threshold.status != "production"}
    return [
        replace(finding, blocking=True)
        if finding.outcome.failed and (finding.threshold not in idle or finding.rule in ("documents", "retention"))
        else finding
        for finding in findings
    ]
