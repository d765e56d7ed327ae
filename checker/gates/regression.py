"""The merge gate's fourth reason to block: a change causes a failure."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from checker.changes.baseline import baseline
from checker.changes.diff import Diff
from checker.documents.threshold import Threshold
from checker.findings import Code, Finding, Outcome
from checker.model.case import Case
from checker.model.facts import Facts
from checker.rules.runner import run


class Identity(NamedTuple):
    """What makes two findings the same one, whatever their figures and lines."""

    code: Code
    threshold: str | None
    attribute: str | None
    group: str | None
    subject: str

    @classmethod
    def of(cls, finding: Finding) -> "Identity":
        return cls(finding.code, finding.threshold, finding.attribute, finding.group, finding.subject)


def absent_from_baseline(diff: Diff, failures: Sequence[Finding]) -> list[Finding]:
    if not failures or not diff.documents:  # With no policy edited, the baseline is the head.
        return []
    return _absent_from(baseline(diff), {failure: _precedent(diff, failure) for failure in failures})


def absent_from_base(diff: Diff, failures: Sequence[Finding]) -> list[Finding]:
    """For findings about the service. One in a file that has moved is the same as it was at the old path."""
    if not failures:
        return []
    old_paths = {new: old for moves in diff.moves.values() for old, new in moves.items()}
    precedents = {failure: _precedent(diff, _moved_back(failure, old_paths)) for failure in failures}
    return _absent_from(diff.change.base, precedents)


def _moved_back(finding: Finding, old_paths: Mapping[str, str]) -> Finding:
    """The subject of a finding about the service starts with its file."""
    file = finding.place.file
    if file not in old_paths:
        return finding
    return replace(finding, subject=old_paths[file] + finding.subject.removeprefix(file))


def _precedent(diff: Diff, failure: Finding) -> Identity | None:
    """What would show a failure to be old. What a draft lacked is no precedent for production.

    As a threshold goes live, it inherits the failures of the one that it replaces.
    """
    identity, head = Identity.of(failure), diff.change.head
    threshold = head.index.get(Threshold, failure.threshold)
    if threshold is None:
        return identity
    for member in Case(head, threshold).lineage:
        before = diff.change.before(member)
        if before and before.was_live:
            return identity._replace(threshold=member.id)
    return None


def _absent_from(facts: Facts, precedents: Mapping[Finding, Identity | None]) -> list[Finding]:
    thresholds = {precedent.threshold for precedent in precedents.values() if precedent and precedent.threshold}
    findings = run(facts, only=thresholds).findings
    known = {Identity.of(one) for one in findings if one.outcome.failed or one.outcome is Outcome.WAIVED}
    return [failure for failure, precedent in precedents.items() if precedent not in known]
