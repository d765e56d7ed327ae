"""Bound files and callers that a change moves: the old path is gone, and the new one holds the same values."""

from collections import Counter
from collections.abc import Mapping

from checker.changes.change_set import ChangeSet
from checker.deployment.facts import Deployment
from checker.documents.threshold import Binding, Threshold


def moved_files(change: ChangeSet, before: Threshold, after: Threshold) -> dict[str, str]:
    """The new path of each of a threshold's files that moved, by its old path."""
    moves: dict[str, str] = {}
    if not change.removed_files:
        return moves
    for old in before.deployments:
        for new in after.deployments:
            if _is_renaming(change, old.file, new.file) and _binds_the_same(change, after.id, old, new):
                moves[old.file] = new.file
    for old_file in before.callers:
        for new_file in after.callers:
            is_free = old_file not in moves and new_file not in moves.values()
            if is_free and _is_renaming(change, old_file, new_file) and _decides_the_same(change, old_file, new_file):
                moves[old_file] = new_file
    return moves


def with_new_paths(threshold: Threshold, moves: Mapping[str, str]) -> Threshold:
    if not moves:
        return threshold
    bindings = (
        binding.model_copy(update={"file": moves.get(binding.file, binding.file)}) for binding in threshold.deployments
    )
    callers = (moves.get(file, file) for file in threshold.callers)
    return threshold.model_copy(update={"deployments": tuple(bindings), "callers": tuple(callers)})


def _is_renaming(change: ChangeSet, old_file: str, new_file: str) -> bool:
    return old_file in change.removed_files and new_file in change.added_files


def _binds_the_same(change: ChangeSet, threshold: str, old: Binding, new: Binding) -> bool:
    def values(deployment: Deployment, file: str) -> set[object]:
        return {
            (value.role, value.key, value.meaning) for value in deployment.bound_to(threshold) if value.file == file
        }

    return values(change.base.deployment, old.file) == values(change.head.deployment, new.file)


def _decides_the_same(change: ChangeSet, old_file: str, new_file: str) -> bool:
    def sites(deployment: Deployment, file: str) -> Counter[object]:
        return Counter((site.name, site.definitions, site.policies) for site in deployment.sites if site.file == file)

    return sites(change.base.deployment, old_file) == sites(change.head.deployment, new_file)
