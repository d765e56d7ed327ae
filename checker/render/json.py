"""The report for programs."""

from typing import Any

from checker.findings import Finding
from checker.render import coverage
from checker.report import Assessment, ChangeSummary, Report
from checker.wording import json_text


def render(report: Report) -> str:
    return json_text(as_data(report))


def as_data(report: Report) -> dict[str, Any]:
    data = {
        "format": 1,
        "command": report.command,
        "as_of": report.as_of.isoformat(),
        **standing(report),
        "documents": report.checked,
        **coverage.as_data(report.coverage),
        "thresholds": list(map(threshold_data, report.assessments)),
        "findings": list(map(_finding, report.findings)),
        "notes": list(report.notes),
    }
    if report.command in ("audit", "gate"):
        data |= {"commit": report.commit, "uncommitted": report.uncommitted}
        data["recomputed"] = [{"kind": kind, "id": id} for kind, id in sorted(report.recomputed)]
        data["due"] = [{"date": day.isoformat(), "threshold": id, "what": what} for day, id, what in report.due]
    if report.change:
        data["change"] = _change(report.change)
    return data


def standing(report: Report) -> dict[str, object]:
    """The verdict and the score, for the formats that hold them as properties."""
    return {
        "blocked": report.blocked,
        "score": report.score,
        "provisional": report.provisional,
        "maturity": report.maturity,
    }


def threshold_data(assessment: Assessment) -> dict[str, Any]:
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
    data = {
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
    }
    if finding.group:
        data |= {"attribute": finding.attribute, "group": finding.group}
    return data


def _change(change: ChangeSummary) -> dict[str, Any]:
    differences = [
        {
            "threshold": edit.threshold,
            "what": edit.what,
            "before": edit.before,
            "after": edit.after,
            "loosens": edit.loosens,
        }
        for edit in change.differences
    ]
    return {"base": change.base, "deploys": change.deploys, "adopts": change.adopts, "differences": differences}
