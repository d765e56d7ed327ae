"""The one diff of a change: every edit to a policy or to the service, and which thresholds that deploys."""

from dataclasses import dataclass, field, replace

from checker.changes import bindings, service
from checker.changes.change_set import ChangeSet
from checker.changes.edits import Edit, field_edits
from checker.changes.moves import moved_files, with_new_paths
from checker.documents.base import Document
from checker.documents.field_table.row import Direction, FieldClass
from checker.documents.field_table.table import FIELD_TABLE
from checker.documents.threshold import Threshold
from checker.documents.waiver import Waiver
from checker.repository.index import threshold_of


@dataclass(frozen=True)
class DocumentDiff:
    """One policy document that a change adds, edits or removes."""

    document: Document
    """As the head has it, or failing that the base."""
    before: Document | None
    """With the new paths of any files that moved."""
    after: Document | None
    edits: list[Edit]


@dataclass
class Diff:
    change: ChangeSet
    documents: dict[tuple[str, str], DocumentDiff] = field(default_factory=dict)
    """By kind and id."""
    service: dict[str, list[Edit]] = field(default_factory=dict)
    """By threshold."""
    moves: dict[str, dict[str, str]] = field(default_factory=dict)
    """By threshold: the new path of each bound file or caller that moved."""

    def of(self, document: Document) -> DocumentDiff | None:
        return self.documents.get((document.kind, document.id))

    def edits_of(self, document: Document | None) -> list[Edit]:
        """Those of a document that both sides have."""
        differs = self.of(document) if document else None
        return differs.edits if differs and differs.before and differs.after else []

    def deploys(self, threshold: Threshold) -> bool:
        """Whether the change alters what a threshold decides, other than by sending more cases to people."""
        before = self.change.before(threshold)
        if threshold.status == "production" and (before is None or before.status != "production"):
            return True
        if service.is_stopped(self.change, threshold):
            return False
        edits = list(self.service.get(threshold.id, []))
        is_in_use = threshold.status == "production" or (threshold.status != "draft" and bool(threshold.callers))
        if is_in_use:
            edits += self.edits_of(threshold)
        return any(edit.presses_on(FieldClass.DECIDES) for edit in edits)


def diff(change: ChangeSet) -> Diff:
    result = Diff(change)
    for threshold in change.head.index.all(Threshold):
        before = change.before(threshold)
        moves = moved_files(change, before, threshold) if before else {}
        if moves:
            result.moves[threshold.id] = moves
        if edits := service.service_edits(change, threshold, moves):
            result.service[threshold.id] = edits

    for after in change.head.index:
        if after.kind in FIELD_TABLE and (earlier := change.before(after)) != after:
            result.documents[after.kind, after.id] = _document_diff(result, after, earlier, after)
    for earlier in change.base.index:
        if earlier.kind in FIELD_TABLE and change.after(earlier) is None:
            result.documents.setdefault((earlier.kind, earlier.id), _document_diff(result, earlier, earlier, None))
    return result


def _document_diff(result: Diff, document: Document, before: Document | None, after: Document | None) -> DocumentDiff:
    change = result.change
    if isinstance(before, Threshold) and isinstance(after, Threshold):
        moves = result.moves.get(after.id, {})
        before = with_new_paths(before, moves)
        edits = bindings.with_their_effects(change, after, field_edits(before, after), set(moves))
        return DocumentDiff(document, before, after, edits)

    threshold = change.head.index.get(Threshold, threshold_of(document))
    edits = field_edits(before, after, searches=threshold is not None and threshold.searches)
    if isinstance(document, Waiver) and before is None:
        edits = [replace(edit, direction=Direction.LOOSER) for edit in edits]
    return DocumentDiff(document, before, after, edits)
