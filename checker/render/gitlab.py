"""GitLab's code quality report."""

import hashlib
from collections import Counter

from checker.render import locating
from checker.report import Report
from checker.wording import json_text


def render(report: Report) -> str:
    """GitLab tells new findings from old by fingerprint, so it holds no line number and no figure."""
    seen: Counter[str] = Counter()
    issues = []
    for one in locating.marked(report):
        path = locating.path(report, one)
        identity = ascii((path, one.rule, one.code.name, one.threshold, one.attribute, one.group, one.subject))
        seen[identity] += 1
        issues.append(
            {
                "description": locating.advice(one),
                "check_name": f"{one.rule}/{one.code}",
                "fingerprint": hashlib.sha256(f"{identity}{seen[identity]}".encode()).hexdigest(),
                "severity": "blocker" if one.blocking else "major" if one.outcome.failed else "minor",
                "location": {"path": path, "lines": {"begin": one.place.line}},
            }
        )
    return json_text(issues)
