"""What the service and its people did in each span of a log: escalations, overrides, offers and wrong verdicts."""

import re
from datetime import timedelta
from typing import Any

from checker.documents.names import fold
from checker.errors import CannotRun
from checker.measure.monitor.decisions import Decisions, Profiles
from checker.measure.monitor.reading import Log
from checker.measure.monitor.sql import ACCEPT, COMPLAINT, FRAUD_REPORT, REJECT, REVIEW

MAX_MODEL_VERSIONS = 20
_MIN_TO_NAME = 5
_LONGEST = timedelta(days=366)

_ESCALATED = f"verdict = {REVIEW}"
_DUE = f"verdict = {REJECT} AND failures + 1 >= after_failures"
_COUNTS = {
    "escalated": _ESCALATED,
    "decided_automatically": f"needs_person AND verdict <> {REVIEW}",
    "accepted": f"{_ESCALATED} AND resolution = {ACCEPT}",
    "rejected": f"{_ESCALATED} AND resolution = {REJECT}",
    "late": f"{_ESCALATED} AND wait > within",
    "overrides": f"verdict <> {REVIEW} AND resolution NOT IN (verdict, {REVIEW})",
    "due": _DUE,
    "offered": f"{_DUE} AND 1 IN (fallback_offered, fallback_used)",
    "wrong_verdicts": "wrong",
    "complaints": f"truth_source = {COMPLAINT}",
    "fraud_reports": f"truth_source = {FRAUD_REPORT}",
}
_ESCALATIONS = ("escalated", "decided_automatically", "accepted", "rejected", "late", "overrides")
_EVENTFUL = f"verdict <> {ACCEPT} OR wrong OR resolution IS NOT NULL OR truth_source IN ({COMPLAINT}, {FRAUD_REPORT})"


def count_operations(
    decisions: Decisions, profiles: Profiles, spans: list[int], usual_version: str, offers_logged: bool
) -> dict[int, dict[str, Any]]:
    """Each span's fields of a monitoring record."""
    counts = ", ".join(f"count(*) FILTER ({condition})" for condition in _COUNTS.values())
    found = {
        span: row
        for span, *row in decisions.log.work.rows(
            f"""SELECT span, median(wait) FILTER ({_ESCALATED}), max(wait) FILTER ({_ESCALATED}), {counts}
                FROM (SELECT *, (resolved_at - time) / 1e6 AS wait
                      FROM {decisions.view} WHERE NOT probe AND ({_EVENTFUL}))
                GROUP BY span"""
        )
    }
    fields = {}
    for span in spans:
        median, longest, *numbers = found.get(span, [None, None] + [0] * len(_COUNTS))
        number = dict(zip(_COUNTS, numbers, strict=True))
        times = {"median_time": _duration(median), "longest_time": _duration(longest)}
        fields[span] = {
            "escalations": {name: number[name] for name in _ESCALATIONS} | times,
            "fallback": {"due": number["due"], "offered": number["offered"]} if offers_logged else None,
            **{name: number[name] for name in ("wrong_verdicts", "complaints", "fraud_reports")},
        }
    for span, seen in _models(profiles, usual_version).items():
        fields[span] |= seen
    return fields


def _duration(seconds: float | None) -> timedelta | None:
    return None if seconds is None else min(max(timedelta(seconds=round(seconds)), timedelta(seconds=1)), _LONGEST)


def _models(profiles: Profiles, usual_version: str) -> dict[int, dict[str, Any]]:
    log = profiles.log
    if "model_version" not in log.columns and "gallery_size" not in log.columns:
        return {}
    fields = {}
    for span, versions, gallery in log.work.rows(
        f"""SELECT span, min(model_version, {MAX_MODEL_VERSIONS + 1}), max(gallery) FROM (
              SELECT span, model_version, max(gallery_size) AS gallery FROM {profiles.table} GROUP BY ALL
            ) GROUP BY span"""
    ):
        named = (_safe(log, version) if version else usual_version for version in (versions or ())[:MAX_MODEL_VERSIONS])
        names = {fold(version): version for version in named}
        if len(versions or ()) > MAX_MODEL_VERSIONS:  # It may be a column of ids, which no record may hold.
            message = f"`{log.columns['model_version'].name}` has over {MAX_MODEL_VERSIONS} values in one month"
            raise CannotRun(message, "name the model's version with --column model_version=NAME")
        fields[span] = {"model_versions": sorted(names.values()) or None, "gallery_size": gallery}
    return fields


def _safe(log: Log, version: str) -> str:
    """A value that few people share may be someone's name or id, slipped in from another column."""
    if re.fullmatch(r"v?\d{1,2}(\.\d{1,3}){1,2}", version):
        return version
    (people,) = log.work.row(f"SELECT count(DISTINCT subject) FROM {log.view} WHERE model_version = $1", version)
    return version if people >= _MIN_TO_NAME and "@" not in version else "(withheld)"
