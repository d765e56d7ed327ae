"""For GitHub Actions: an annotation for each finding, then the text report for the log."""

from checker.findings import Finding
from checker.render import locating, markdown, text
from checker.report import Report
from checker.wording import escape_ci_commands, printable

_MAX_CHARACTERS = 4000
"""The runner cuts an annotation at 4,096."""

_MAX_BYTES = 1_000_000
"""GitHub drops a step summary whole past 1 MiB."""

_MESSAGE = str.maketrans({"%": "%25"})
_PROPERTY = str.maketrans({"%": "%25", ":": "%3A", ",": "%2C"})


def render(report: Report) -> str:
    """GitHub shows ten annotations of each level, so the order matters: what blocks comes first."""
    return "".join(_annotation(report, finding) for finding in locating.marked(report)) + text.render(report)


def summary(report: Report) -> str:
    whole = markdown.render(report).encode()
    if len(whole) <= _MAX_BYTES:
        return whole.decode()
    return whole[:_MAX_BYTES].rpartition(b"\n")[0].decode() + "\n\n**Cut short.** The step's log holds the rest.\n"


def _annotation(report: Report, finding: Finding) -> str:
    properties = {
        "file": locating.path(report, finding),
        "line": str(finding.place.line),
        "col": str(finding.place.column),
        "title": f"agcheck {locating.name(finding)}",
    }
    where = ",".join(f"{key}={_plain(value).translate(_PROPERTY)}" for key, value in properties.items())
    message = _plain(locating.advice(finding))[:_MAX_CHARACTERS].translate(_MESSAGE)
    return f"::{'error' if finding.blocking else 'warning'} {where}::{message}\n"


def _plain(words: str) -> str:
    return escape_ci_commands(printable(words))
