"""The base, with only those parts of a change that may always merge.

A finding that appears here comes from bad news or from doing the right thing, so it does not block. One that
appears only with the whole change was caused by the rest of it.
"""

from dataclasses import replace
from typing import Any

from checker.changes.change_set import ChangeSet
from checker.changes.deploys import fewer_to_people
from checker.documents.base import Document, Limits, Record
from checker.documents.counts import METRICS
from checker.documents.governance import Governance
from checker.documents.parsing import Invalid
from checker.documents.rationale import Rationale
from checker.documents.threshold import Escalation, Threshold
from checker.model.facts import Facts
from checker.repository.index import Index
from checker.rules.ag676.fallback import MAX_FAILURES, has_fallback


def with_honest_changes(comparison: ChangeSet) -> Facts:
    base, head = comparison.base, comparison.head
    found: dict[str, Document | Invalid] = {}
    for path, document in head.index.documents.items():
        before = comparison.before(document)
        if isinstance(document, Record) or before is document:
            found[path] = document
        elif isinstance(document, Threshold) and isinstance(before, Threshold):
            found[path] = _repaired(comparison, before, document)
        elif isinstance(document, Governance) and isinstance(before, Governance):
            found[path] = _tightened_governance(before, document) if comparison.approved(document) else before
        elif isinstance(document, Rationale) and isinstance(before, Rationale):
            found[path] = _tightened_rationale(before, document) if comparison.approved(document) else before
        elif not isinstance(document, Threshold):
            found[path] = before or document  # A first rationale or governance can only improve on none.
    signatures = base.good_signatures | head.good_signatures
    return replace(base, index=Index(found), attachments=head.attachments, good_signatures=signatures)


def _repaired(comparison: ChangeSet, before: Threshold, after: Threshold) -> Threshold:
    update: dict[str, Any] = {}
    if before.was_live and after.status == "production":
        update |= {"status": "production", "retired_on": None}  # What it would have been found to lack all along.
    if not fewer_to_people(before, after) and before.score == after.score:
        update |= {"review_floor": after.review_floor, "always_review_when": after.always_review_when}
        update["escalation"] = _completed(before.escalation, after.escalation)
    if after.fallback and has_fallback(after):
        most = before.fallback.after_failures if before.fallback else MAX_FAILURES
        update |= {"fallback": after.fallback} if after.fallback.after_failures <= most else {}
    if before.population is None or comparison.approved(comparison.head.index.rationale(after.id)):
        update["population"] = after.population or before.population
    return before.model_copy(update=update)


def _completed(before: Escalation | None, after: Escalation | None) -> Escalation | None:
    """Turning `review_all` on and filling in blanks are repairs. Another route or time is an ordinary edit."""
    if before is None or after is None:
        return before or after
    return after.model_copy(update={"route": before.route or after.route, "within": before.within or after.within})


def _tighter(*sides: Limits | None) -> dict[str, Any]:
    return {metric: min(getattr(side, metric) for side in sides if side) for metric in METRICS}


def _tightened_governance(before: Governance, after: Governance) -> Governance:
    limits = before.max_disparity.model_copy(update=_tighter(before.max_disparity, after.max_disparity))
    update = {"max_disparity": limits, "profiles": (*before.profiles, *after.profiles)}
    return before.model_copy(update=update | {"sector": after.sector, "negligible_rate": after.negligible_rate})


def _tightened_rationale(before: Rationale, after: Rationale) -> Rationale:
    """Looser targets or limits clear findings and cause none, so all of them can be taken."""
    return before.model_copy(update={"targets": after.targets, "max_disparity": after.max_disparity})
