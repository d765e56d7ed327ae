"""A threshold that takes another's place in the service must take its history and findings too."""

from collections.abc import Iterator
from typing import NamedTuple

from checker.changes.change_set import ChangeSet
from checker.documents.threshold import Threshold
from checker.findings import Finding
from checker.model.case import Case
from checker.rules.builtin.merge import TAKEOVER


class _Wiring(NamedTuple):
    """Where a threshold meets the service."""

    keys: set[tuple[str, str]]
    """The file and key of each bound pass mark and review floor."""
    callers: set[str]


def takeovers(change: ChangeSet, case: Case) -> Iterator[Finding]:
    gained = _gained(change, case.threshold)
    if not gained.keys and not gained.callers:
        return
    ours = {member.id for member in case.lineage}
    for other in change.base.index.all(Threshold):
        if not other.was_live or other.id in ours:
            continue
        taken = _taken_from(change, other, gained)
        if taken and not _has_another_heir(change, other, ours):
            field, what = taken
            message = f"it takes over {what} from `{other.id}`, leaving that one's history and findings behind"
            remedy = f"add `replaces: {other.id}`, and retire that threshold"
            yield TAKEOVER.finding(message, remedy, case.locate(field), threshold=case.id, subject=other.id)


def _wiring(threshold: Threshold) -> _Wiring:
    keys = {
        (binding.file, key)
        for binding in threshold.deployments
        for key in (binding.pass_mark, binding.review_floor)
        if key
    }
    return _Wiring(keys, set(threshold.callers))


def _gained(change: ChangeSet, threshold: Threshold) -> _Wiring:
    """A draft that goes live gains all of its wiring at once."""
    before, now = change.before(threshold), _wiring(threshold)
    if before is None or (not before.was_live and threshold.status != "draft"):
        return now
    earlier = _wiring(before)
    return _Wiring(now.keys - earlier.keys, now.callers - earlier.callers)


def _taken_from(change: ChangeSet, other: Threshold, gained: _Wiring) -> tuple[str, str] | None:
    """The first thing taken, after the field that names it. Two thresholds in production may share a caller."""
    theirs, now = _wiring(other), change.after(other)
    if keys := gained.keys & theirs.keys:
        file, key = min(keys)
        return "deployments", f"{key} in {file}"
    shared = set(now.callers) if now and now.status == "production" else set()
    if callers := (gained.callers & theirs.callers) - shared:
        return "callers", min(callers)
    return None


def _has_another_heir(change: ChangeSet, other: Threshold, ours: set[str]) -> bool:
    heirs = (Case(change.head, threshold) for threshold in change.head.index.all(Threshold) if threshold.id not in ours)
    return any(forebear.id == other.id for heir in heirs for forebear in heir.lineage[1:])
