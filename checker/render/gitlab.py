"""GitLab's code quality report."""

import hashlib
from collections import Counter

from checker.findings import Finding
from checker.render import locating
from checker.report import Report
from checker.wording import json_text


def render(report: Report) -> str:
    """GitLab tells new findings from old by fingerprint, so it holds no line number and no figure."""
    seen: Counter[str] = Counter()
    issues = []
    for finding in locating.marked(report):
        path = locating.path(report, finding)
        about = finding.threshold, finding.attribute, finding.group, finding.subject
        identity = ascii((path, finding.rule, finding.code.name, *about))
        seen[identity] += 1
        issues.append(
            {
                "description": locating.advice(finding),
                "check_name": f"{finding.rule}/{finding.code}",
                "fingerprint": hashlib.sha256(f"{identity}{seen[identity]}".encode()).hexdigest(),
                "severity": _severity(finding),
                "location": {"path": path, "lines": {"begin": finding.place.line}},
            }
        )
    return json_text(issues)


def _severity(finding: Finding) -> str:
    if finding.blocking:
        return "blocker"
    return "major" if finding.outcome.failed else "minor"
