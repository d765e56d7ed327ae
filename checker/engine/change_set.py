"""Reading both sides of a change."""

from dataclasses import replace

from checker.changes.change_set import ChangeSet, counterpart, new_approval
from checker.deployment.config.bindings import BoundValue
from checker.deployment.config.key_search import SMALL_FILES
from checker.deployment.standing import as_it_stands
from checker.documents.base import Approvable, Document
from checker.documents.digests import canonical
from checker.documents.threshold import Binding, Threshold
from checker.engine import former_bindings, successors
from checker.engine.loader import Loader, signed_documents
from checker.model.case import Case
from checker.model.facts import Facts
from checker.repository.git import GitTree
from checker.repository.index import Index
from checker.repository.loading import load
from checker.repository.tree import Tree, has_file

_TAKE_EFFECT_AT_ONCE = ("authorities", "approval", "dismissed")
"""The fields of governance that a change is judged with as it has them. The gate holds its approvals to the base."""


def compare(reader: Loader, base_tree: GitTree, tree: Tree) -> ChangeSet:
    after = reader.index(tree)
    base_tree.remember(reader.parsed)
    before = load(base_tree, reader.parsed)
    touched = {path for path, document in after.documents.items() if _differs(before, document)}
    added = {path for path in touched if counterpart(before, after.documents[path]) is None}
    past = reader.change_history(base_tree, before, after)
    head = reader.facts(tree, after, past, touched=touched, added=added, base=base_tree)
    base_tree.remember(reader.sources.get(SMALL_FILES, ()))
    base = reader.facts(base_tree, before, head=head.deployment)
    if any(threshold.was_live for threshold in before.all(Threshold)):
        versions = former_bindings.past_for(head, base_tree, reader)
        base = former_bindings.with_former_values(base, base_tree, versions, reader)
        head = former_bindings.with_former_values(head, tree, versions, reader, still_bound=base.deployment.claimed)
        head = successors.with_successors(head, tree, base, base_tree, reader)
    head = replace(
        head,
        service_in_base={one.id: as_it_stands(base.deployment, one) for one in before.all(Threshold) if one.was_live},
    )
    approved = (d for d in after if isinstance(d, Approvable) and new_approval(before, d))
    return ChangeSet(
        base_tree.commit,
        base,
        head,
        _under_base_settings(reader, tree, before, head),
        _bound(reader, base_tree, base, head),
        _without_inherited(_bound(reader, tree, head, base), head),
        signed_documents(approved, before.governance, retired_keys=False),
        removed_files=_only_in(base_tree, tree, _named_files(before) - _named_files(after)),
        added_files=_only_in(tree, base_tree, _named_files(after) - _named_files(before)),
    )


def _named_files(index: Index) -> set[str]:
    """The bound files and callers of every threshold."""
    return {file for threshold in index.all(Threshold) for file in threshold.named_files}


def _only_in(tree: Tree, other: Tree, files: set[str]) -> frozenset[str]:
    return frozenset(file for file in files if has_file(tree, file) and not has_file(other, file))


def _differs(base: Index, document: Document) -> bool:
    return (before := counterpart(base, document)) is not document and before != document


def _under_base_settings(reader: Loader, tree: Tree, base: Index, head: Facts) -> Facts | None:
    old, new = base.governance, head.index.governance
    if old is None or new is None or canonical(old) == canonical(new):
        return None
    settings = old.model_copy(update={name: getattr(new, name) for name in _TAKE_EFFECT_AT_ONCE})
    index = Index({**head.index.found, head.index.file(new): settings})
    return replace(head, index=index, deployment=reader.deployment(tree, index))


def _bound(reader: Loader, tree: Tree, own: Facts, other: Facts) -> dict[str, list[BoundValue]]:
    """What one side holds at each threshold's keys: those that it binds there, and those that the other side does."""
    values: dict[str, list[BoundValue]] = {}
    for value in own.deployment.bound:
        values.setdefault(value.threshold, []).append(value)
    others: list[tuple[Threshold, Binding]] = []
    for threshold in other.index.all(Threshold):
        here = own.index.get(Threshold, threshold.id)
        for binding in threshold.deployments:
            if here is None or binding not in here.deployments:
                # An exclusion that starts at the bound file's folder moves with that file.
                others.append((here if here and _has_moved(tree, binding, here) else threshold, binding))
    read = reader.overrides(tree, own.index).values(others) if others else []
    for value in read:
        values.setdefault(value.threshold, []).append(value)
    return {threshold: list(dict.fromkeys(found)) for threshold, found in values.items()}


def _has_moved(tree: Tree, binding: Binding, threshold: Threshold) -> bool:
    """Whether a binding's file is not on this side, where the threshold has the same binding of another file."""
    elsewhere = (binding.model_copy(update={"file": own.file}) for own in threshold.deployments)
    return any(twin in threshold.deployments for twin in elsewhere) and not has_file(tree, binding.file)


def _without_inherited(values: dict[str, list[BoundValue]], head: Facts) -> dict[str, list[BoundValue]]:
    """The keys that a replacement took are now its own concern."""
    values = dict(values)
    for heir in head.index.all(Threshold):
        if heir.replaces and heir.was_live:
            taken = {(value.file, value.key) for value in values.get(heir.id, [])}
            for earlier in Case(head, heir).lineage[1:]:
                values[earlier.id] = [v for v in values.get(earlier.id, []) if (v.file, v.key) not in taken]
    return values
