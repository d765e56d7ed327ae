"""For GitHub Actions: an annotation for each finding, then the text report for the log."""

from checker.findings import Finding
from checker.report import Report
from checker.reports import locating, text
from checker.wording import inert, printable

_MOST_CHARACTERS = 4000
"""The runner cuts an annotation at 4,096."""

_MESSAGE = str.maketrans({"%": "%25"})
_PROPERTY = str.maketrans({"%": "%25", ":": "%3A", ",": "%2C"})


def render(report: Report) -> str:
    """GitHub shows ten annotations of each level, so the order matters: what blocks comes first."""
    return "".join(_annotation(report, finding) for finding in locating.marked(report)) + text.render(report)


def _annotation(report: Report, finding: Finding) -> str:
    properties = {
        "file": locating.path(report, finding),
        "line": str(finding.place.line),
        "col": str(finding.place.column),
        "title": f"agcheck {locating.name(finding)}",
    }
    where = ",".join(f"{key}={_plain(value).translate(_PROPERTY)}" for key, value in properties.items())
    message = _plain(locating.advice(finding))[:_MOST_CHARACTERS].translate(_MESSAGE)
    return f"::{'error' if finding.blocking else 'warning'} {where}::{message}\n"


def _plain(words: str) -> str:
    return inert(printable(words))
