"""Everything that the rules need to know about what a tree deploys."""

from dataclasses import dataclass
from functools import cached_property

from checker.deployment.config.bindings import BoundValue, Cache, read_binding
from checker.deployment.scan.calls import Call
from checker.deployment.scan.search import Unscanned, scan
from checker.deployment.vendors import catalogue
from checker.deployment.workflows import Job, read_workflows
from checker.documents.threshold import Threshold
from checker.documents.vendor import VendorDefault
from checker.repository.git import Checkout, git_top
from checker.repository.index import Index
from checker.repository.tree import Tree, WorkTree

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
    nested: bool = False
    """Whether the workflows lie above the policy repository, where no finding can point."""
    involved: frozenset[str] = frozenset()
    """The Python files that `calls` and `unscanned` come from."""

    def bound_to(self, threshold: str) -> list[BoundValue]:
        return self._by_threshold.get(threshold, [])

    @cached_property
    def _by_threshold(self) -> dict[str, list[BoundValue]]:
        grouped: dict[str, list[BoundValue]] = {}
        for value in self.bound:
            grouped.setdefault(value.threshold, []).append(value)
        return grouped


def gather(
    tree: Tree, index: Index, cache: Cache | None = None, workflows: Tree | None = None, head: Deployment | None = None
) -> Deployment:
    """`workflows` is the top of the checkout, where that is above the policy repository.

    A base is read only to tell whether the calls in its `head` are new, so only their files are scanned.
    """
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
    if head:
        files = [file for file in files if file in head.involved]
    found = scan(tree, files, vendors, governance.exclude if governance else (), callers, cache)
    found_by_search = {value.file for value in bound if value.sibling} | (found.involved - callers)
    ignored = _ignored_by_git(tree, found_by_search)
    return Deployment(
        bound=tuple(value for value in bound if not (value.sibling and value.file in ignored)),
        calls=tuple(call for call in found.calls if call.file not in ignored),
        unscanned=tuple(one for one in found.unscanned if one.place.file not in ignored),
        jobs=read_workflows(workflows or tree),
        vendors=vendors,
        claimed=claimed,
        nested=workflows is not None,
        involved=found.involved,
    )


def _ignored_by_git(tree: Tree, files: set[str]) -> set[str]:
    """Build output and a developer's own settings are in no commit. A tracked file is never among these."""
    if not (files and isinstance(tree, WorkTree) and git_top(tree.root)):
        return set()
    folders = sorted({file.partition("/")[0] for file in files})
    listing = Checkout(tree.root).run("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--", *folders)
    return files.intersection(listing.split("\0"))
