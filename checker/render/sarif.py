"""SARIF 2.1.0, within what GitHub code scanning accepts."""

from importlib.metadata import version
from typing import Any
from urllib.parse import quote

from checker.findings import Code, Finding
from checker.render import coverage, json, locating
from checker.report import Report
from checker.rules.registry import RULES
from checker.wording import json_text

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
MAX_RESULTS = 25_000
_MAX_CHARACTERS = 1024

_LITERAL = str.maketrans({"\\": "\\\\", "[": "\\[", "]": "\\]", "{": "{{", "}": "}}"})
"""In a message, brackets make a link and braces a placeholder."""


def render(report: Report) -> str:
    findings = locating.marked(report)[:MAX_RESULTS]
    codes = list(dict.fromkeys(finding.code for finding in findings))
    driver = {"name": "agcheck", "version": version("ag676-check"), "rules": [_rule(code) for code in codes]}
    results = [_result(report, finding, codes.index(finding.code)) for finding in findings]
    properties = json.standing(report) | {"thresholds": list(map(json.threshold_data, report.assessments))}
    properties |= coverage.as_data(report.coverage)
    run = {"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": results, "properties": properties}
    return json_text({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]})


def _rule(code: Code) -> dict[str, Any]:
    rule = RULES[code.rule]
    return {
        "id": f"{rule.id}/{code}",
        "shortDescription": {"text": code.meaning[:_MAX_CHARACTERS]},
        "fullDescription": {"text": f"{rule.title} ({rule.clause}). {rule.summary}"[:_MAX_CHARACTERS]},
        "help": {"text": f"{rule.reading}\n\n{rule.remedy}"},
    }


def _result(report: Report, finding: Finding, index: int) -> dict[str, Any]:
    line, column = finding.place.line, finding.place.column
    end = max(column, len(finding.quote.rstrip())) + 1
    return {
        "ruleId": f"{finding.rule}/{finding.code}",
        "ruleIndex": index,
        "level": "error" if finding.blocking else "warning",
        "message": {"text": locating.advice(finding).translate(_LITERAL)},
        "locations": [
            {
                "physicalLocation": {
                    "artifactLocation": {"uri": quote(locating.path(report, finding), errors="surrogateescape")},
                    "region": {"startLine": line, "startColumn": column, "endLine": line, "endColumn": end},
                }
            }
        ],
    }
