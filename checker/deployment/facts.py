"""Everything that the rules need to know about what a tree deploys."""

from dataclasses import dataclass
from functools import cached_property

from checker.deployment.bindings import BoundValue, Cache, read_binding
from checker.deployment.calls import Call
from checker.deployment.catalogue import catalogue
from checker.deployment.scan import Unscanned, scan
from checker.deployment.workflows import Job, read_workflows
from checker.documents.threshold import Threshold
from checker.documents.vendor import VendorDefault
from checker.repository.index import Index
from checker.repository.tree import Tree

__all__ = ["BoundValue", "Call", "Deployment", "gather", "read_binding"]


@dataclass(frozen=True)
class Deployment:
    bound: tuple[BoundValue, ...] = ()
    calls: tuple[Call, ...] = ()
    unscanned: tuple[Unscanned, ...] = ()
    jobs: tuple[Job, ...] = ()
    """Where CI runs agcheck."""
    vendors: tuple[VendorDefault, ...] = ()
    claimed: frozenset[tuple[str, str]] = frozenset()
    """The files and keys that once-live thresholds bind. None of them is read as another threshold's sibling."""
    scanned: int = 0
    """How many Python files were searched."""
    nested: bool = False
    """Whether the workflows lie above the policy repository, where no finding can point."""

    def bound_to(self, threshold: str) -> list[BoundValue]:
        return self._by_threshold.get(threshold, [])

    @cached_property
    def _by_threshold(self) -> dict[str, list[BoundValue]]:
        grouped: dict[str, list[BoundValue]] = {}
        for value in self.bound:
            grouped.setdefault(value.threshold, []).append(value)
        return grouped


def gather(tree: Tree, index: Index, cache: Cache | None = None, workflows: Tree | None = None) -> Deployment:
    """`workflows` is the top of the checkout, where that is above the policy repository."""
    cache = {} if cache is None else cache
    thresholds, governance, files = index.all(Threshold), index.governance, tree.files()
    claimed = frozenset(
        (binding.file, key)
        for threshold in thresholds
        for binding in threshold.deployments
        for key in (binding.pass_mark, binding.review_floor, binding.model_version, binding.enabled)
        if key and threshold.was_live
    )
    folders: dict[str, list[str]] = {}
    for file in files:
        folders.setdefault(file.rpartition("/")[0], []).append(file)
    bound = tuple(
        value
        for threshold in thresholds
        for binding in threshold.deployments
        for value in read_binding(
            tree, threshold.id, binding, cache, claimed, folders.get(binding.file.rpartition("/")[0], ())
        )
    )
    vendors = catalogue(governance)
    callers = {file for threshold in thresholds for file in threshold.callers}
    found = scan(tree, files, vendors, governance.exclude if governance else (), callers, cache)
    jobs = read_workflows(workflows or tree)
    return Deployment(bound, found.calls, found.unscanned, jobs, vendors, claimed, found.files, bool(workflows))
