"""The merge gate. A change is blocked for its integrity, for authority, for fitness, or for a regression."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from checker.changes.adoption import adopts
from checker.changes.change_set import ChangeSet
from checker.changes.diff import Diff
from checker.changes.summary import ChangeSummary, summarise
from checker.documents.base import Approvable
from checker.findings import Category, Finding
from checker.gates import authority, integrity, regression
from checker.gates.blocking import BLOCKS, MergeScope
from checker.gates.regression import Identity
from checker.gates.takeovers import takeovers
from checker.model.case import Case
from checker.rules.builtin.approval import STALE_APPROVAL
from checker.rules.builtin.deployment.out_of_service import how_to_switch_off
from checker.rules.builtin.merge import CHANGED_OUT_OF_SERVICE
from checker.rules.runner import Results, run


def judge(diff: Diff, results: Results) -> tuple[ChangeSummary, list[Finding]]:
    """`results` are the rules' on the head."""
    change = diff.change
    adopted = {case.id for case in results.cases if adopts(change, case.threshold)}
    deployed = {case.id for case in results.cases if case.id not in adopted and diff.deploys(case.threshold)}

    own = list(_of_documents(diff))
    said = {finding.subject for finding in own if finding.category is Category.AUTHORITY}
    for case in results.cases:
        own += _of_threshold(diff, case, is_adopted=case.id in adopted, is_deployed=case.id in deployed)
    findings = [one for one in results.findings if not (one.category is Category.APPROVAL and one.subject in said)]
    findings += _under_base_settings(change, results.findings)
    findings += own

    drafts = {case.id for case in results.cases if case.threshold.status == "draft"}
    blocking = _blocking(diff, [one for one in findings if one.outcome.failed], deployed, drafts | adopted)
    judged = [replace(one, blocking=True) if one in blocking else _before_release(one) for one in findings]
    return summarise(diff, deployed, adopted), judged


def _blocking(diff: Diff, failures: list[Finding], deployed: Collection[str], lacking: Collection[str]) -> set[Finding]:
    """The failures of the `lacking` thresholds, drafts and adoptions, are only what they still need."""
    blocking: set[Finding] = set()
    if_caused: list[Finding] = []
    if_new: list[Finding] = []
    for failure in failures:
        scope = BLOCKS[failure.category].merge
        if scope is MergeScope.ALWAYS or _is_deployed(failure, scope, deployed):
            blocking.add(failure)
        elif failure.threshold in lacking:
            continue
        elif scope is MergeScope.DEPLOYED_OR_NEW:
            if_new.append(failure)
        else:
            if_caused.append(failure)
    blocking.update(regression.absent_from_baseline(diff, if_caused))
    blocking.update(regression.absent_from_base(diff, if_new))
    return blocking


def _is_deployed(failure: Finding, scope: MergeScope, deployed: Collection[str]) -> bool:
    if failure.threshold is None:
        return scope is MergeScope.DEPLOYED_OR_CAUSED and bool(deployed)
    return scope is not MergeScope.CAUSED and failure.threshold in deployed


def _of_documents(diff: Diff) -> Iterator[Finding]:
    """The gate's own findings about each document that the change adds or edits."""
    change = diff.change
    for document in change.head.index:
        if isinstance(document, Approvable) and change.before(document) is not document:
            dated_ahead = integrity.future_evidence(change, document)
            unvouched = integrity.refused_approval(change, document) or authority.unapproved_document(diff, document)
            yield from filter(None, (dated_ahead, unvouched))


def _of_threshold(diff: Diff, case: Case, *, is_adopted: bool, is_deployed: bool) -> Iterator[Finding]:
    yield from authority.unapproved_edits(diff, case)
    yield from integrity.rewritten_history(diff, case, is_adopted=is_adopted)
    yield from takeovers(diff.change, case)
    yield from integrity.unbound_edits(diff.change, case)
    status = case.threshold.status
    if is_deployed and status in ("suspended", "retired"):
        message = f"the change alters what the service runs, and no test applies while the threshold is {status}"
        remedy = f"return it to production in the same change, or {how_to_switch_off(case.facts, case.threshold)}"
        yield CHANGED_OUT_OF_SERVICE.finding(message, remedy, case.locate("status"), threshold=case.id)


def _under_base_settings(change: ChangeSet, findings: list[Finding]) -> list[Finding]:
    """The failures that only the change's own governance clears: a change cannot relax the rules that judge it."""
    if change.under_base_settings is None:
        return []
    seen = {Identity.of(finding) for finding in findings if finding.outcome.failed}
    cleared = []
    for finding in run(change.under_base_settings).findings:
        is_about_the_mixture = finding.category in (Category.DOCUMENT, Category.APPROVAL)
        if finding.outcome.failed and not is_about_the_mixture and Identity.of(finding) not in seen:
            remedy = f"this is by the base's governance: merge the new one first; or {finding.remedy}"
            cleared.append(replace(finding, remedy=remedy))
    return cleared


def _before_release(finding: Finding) -> Finding:
    """A tightening or a move merges at once, and still voids the approval that a release needs."""
    if finding.code is not STALE_APPROVAL:
        return finding
    return replace(
        finding, remedy=f"this does not stop the merge, but approve it again before release: {finding.remedy}"
    )
