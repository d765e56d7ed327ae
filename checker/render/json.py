"""The report for programs."""

from typing import Any

from checker.findings import Finding
from checker.gates.merge import ChangeSummary
from checker.report import Report
from checker.rules.assessment import Assessment
from checker.wording import json_text


def render(report: Report) -> str:
    return json_text(as_data(report))


def as_data(report: Report) -> dict[str, Any]:
    data = {
        "format": 1,
        "command": report.command,
        "as_of": report.as_of.isoformat(),
        "blocked": report.blocked,
        "score": report.score,
        "provisional": report.provisional,
        "maturity": report.maturity,
        "documents": report.checked,
        "thresholds": list(map(_threshold, report.assessments)),
        "findings": list(map(_finding, report.findings)),
        "notes": list(report.notes),
    }
    if report.command in ("audit", "gate"):
        data |= {"commit": report.commit, "uncommitted": report.uncommitted}
        data["recomputed"] = [{"kind": kind, "id": id} for kind, id in sorted(report.recomputed)]
        data["due"] = [{"date": day.isoformat(), "threshold": id, "what": what} for day, id, what in report.due]
    return data | ({"change": _change(report.change)} if report.change else {})


def _threshold(assessment: Assessment) -> dict[str, Any]:
    score = assessment.score
    return {
        "id": assessment.threshold.id,
        "status": assessment.threshold.status,
        "score": score.level if score else None,
        "provisional": score is not None and score.provisional,
        "next_score_needs": list(score.next_steps) if score else [],
        "rules": assessment.outcomes,
    }


def _finding(finding: Finding) -> dict[str, Any]:
    return {
        "rule": finding.rule,
        "code": finding.code.name,
        "threshold": finding.threshold,
        "outcome": finding.outcome,
        "blocking": finding.blocking,
        "message": f"{finding.message}: {finding.label}" if finding.label else finding.message,
        "remedy": finding.remedy,
        "file": finding.place.file,
        "line": finding.place.line,
        "column": finding.place.column,
    } | ({"attribute": finding.attribute, "group": finding.group} if finding.group else {})


def _change(change: ChangeSummary) -> dict[str, Any]:
    differences = [
        {"threshold": one.threshold, "what": one.what, "before": one.before, "after": one.after, "loosens": one.loosens}
        for one in change.differences
    ]
    return {"base": change.base, "deploys": change.deploys, "adopts": change.adopts, "differences": differences}
