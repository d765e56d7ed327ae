"""The merge gate: which findings block a change. docs/merge-gate.md numbers the reasons."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from checker.changes.baseline import with_honest_changes
from checker.changes.change_set import ChangeSet
from checker.changes.deploys import deploys
from checker.changes.diff import Difference, differences
from checker.documents.threshold import Threshold
from checker.findings import Category, Finding, Outcome
from checker.gates import integrity
from checker.gates.blocking import BLOCKS, MergeScope
from checker.model.case import Case
from checker.model.facts import Facts
from checker.rules.builtin.merge import CHANGED_OUT_OF_SERVICE, UNAPPROVED_CHANGE
from checker.rules.runner import Results, run

_Identity = tuple[str, str, str | None, str | None, str | None, str]


@dataclass(frozen=True)
class ChangeSummary:
    base: str
    deploys: tuple[str, ...]
    """The thresholds that it deploys."""
    adopts: tuple[str, ...]
    differences: tuple[Difference, ...]
    """Loosenings first."""
    own_governance: bool
    """Whether the base has no governance, so that the change's own applied."""


def judge(comparison: ChangeSet, results: Results) -> tuple[ChangeSummary, list[Finding]]:
    cases, findings = {case.id: case for case in results.cases}, results.findings
    adopts = {id for id, case in cases.items() if integrity.adopted(comparison, case.threshold)}
    deployed = {id for id, case in cases.items() if id not in adopts and deploys(comparison, case.threshold)}
    found = differences(comparison)
    findings = findings + _under_base_settings(comparison, findings)

    failures = [finding for finding in findings if finding.outcome.failed]
    blocking = {finding for finding in failures if BLOCKS[finding.category].merge is MergeScope.ALWAYS}
    blocking |= {finding for finding in failures if _unfit_to_deploy(finding, deployed)}
    undecided = [f for f in failures if f not in blocking and f.threshold not in adopts and _counts(f, cases)]
    blocking |= set(_caused_by_editing(comparison, cases, undecided))

    misconduct = [*integrity.documents(comparison), *integrity.loosenings(comparison, found)]
    for case in cases.values():
        misconduct += (*integrity.rewritten_history(comparison, case), *integrity.takeovers(comparison, case))
        misconduct += integrity.unbound_edits(comparison, case)
        if case.id in deployed and case.threshold.status in ("suspended", "retired"):
            misconduct.append(_out_of_service(case))
    said = {finding.subject for finding in misconduct if finding.code is UNAPPROVED_CHANGE}
    findings = [finding for finding in findings if not (finding.rule == "approval" and finding.subject in said)]

    own = comparison.base.index.governance is None
    change = ChangeSummary(comparison.revision, tuple(sorted(deployed)), tuple(sorted(adopts)), tuple(found), own)
    judged = [replace(finding, blocking=True) if finding in blocking else finding for finding in findings]
    return change, judged + [replace(finding, blocking=True) for finding in misconduct]


def _identity(finding: Finding, threshold: str | None) -> _Identity:
    return finding.rule, finding.code.name, threshold, finding.attribute, finding.group, finding.subject


def _under_base_settings(comparison: ChangeSet, findings: list[Finding]) -> list[Finding]:
    """The failures that only the change's own governance clears: a change cannot relax the rules that judge it."""
    if comparison.under_base_settings is None:
        return []
    seen = {_identity(finding, finding.threshold) for finding in findings if finding.outcome.failed}
    return [
        replace(finding, remedy=f"this is by the base's governance: merge the new one first; or {finding.remedy}")
        for finding in run(comparison.under_base_settings).findings
        if finding.outcome.failed
        and finding.rule not in ("documents", "approval")
        and _identity(finding, finding.threshold) not in seen
    ]


def _unfit_to_deploy(finding: Finding, deployed: set[str]) -> bool:
    affects = finding.threshold in deployed or (finding.threshold is None and finding.rule == "approval" and deployed)
    return bool(affects) and BLOCKS[finding.category].merge is not MergeScope.CAUSED


def is_about_the_service(finding: Finding) -> bool:
    return finding.category is Category.SERVICE


def _counts(finding: Finding, cases: dict[str, Case]) -> bool:
    """A draft's findings are only what it lacks for production."""
    case = cases.get(finding.threshold or "")
    return case is None or case.threshold.status != "draft"


def _caused_by_editing(comparison: ChangeSet, cases: dict[str, Case], failures: list[Finding]) -> list[Finding]:
    """The failures that are in neither the base, nor the base with the change's evidence and repairs."""

    def owners(finding: Finding) -> list[str | None]:
        case = cases.get(finding.threshold or "")
        return [member.id for member in case.lineage] if case else [finding.threshold]

    def absent_from(facts: Facts, candidates: list[Finding]) -> list[Finding]:
        known = _failures(facts, (owner for finding in candidates for owner in owners(finding)))
        return [f for f in candidates if all(_identity(f, owner) not in known for owner in owners(f))]

    if not comparison.edits_policy_or_service:
        return []
    new = absent_from(comparison.base, failures) if failures else []
    service = [finding for finding in new if is_about_the_service(finding)]
    rest = [finding for finding in new if not is_about_the_service(finding)]
    return service + (absent_from(with_honest_changes(comparison), rest) if rest else [])


def _failures(facts: Facts, thresholds: Iterable[str | None]) -> set[_Identity]:
    """A draft's are left out: what it lacks is no precedent for production."""
    live = {threshold.id for threshold in facts.index.all(Threshold) if threshold.status != "draft"}
    findings = run(facts, only=live.intersection(thresholds)).findings
    return {_identity(f, f.threshold) for f in findings if f.outcome.failed or f.outcome is Outcome.WAIVED}


def _out_of_service(case: Case) -> Finding:
    return CHANGED_OUT_OF_SERVICE.finding(
        f"the change alters what the service runs, and no test applies while the threshold is {case.threshold.status}",
        "return it to production in the same change, or bind an `enabled` key and switch the matcher off",
        case.locate("status"),
        threshold=case.id,
    )
