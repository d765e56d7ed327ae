"""Everything that the rules need to know about what a tree deploys."""

import posixpath
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from checker.deployment.config.bindings import BoundValue, read_binding
from checker.deployment.config.readers import Cache
from checker.deployment.scan.search import scan
from checker.deployment.scan.sites import Certainty, Site, Unread
from checker.deployment.unknown_languages import count_unknown
from checker.deployment.vendors import catalogue
from checker.deployment.workflows import Job, read_workflows
from checker.documents.governance import Governance
from checker.documents.threshold import Threshold
from checker.documents.vendor import VendorDefault
from checker.errors import CannotRun
from checker.findings import Place
from checker.repository.checked_out import CheckedOut
from checker.repository.git import Checkout, GitTree, git_top
from checker.repository.index import Index
from checker.repository.tree import Tree, WorkTree, has_file

__all__ = ["BoundValue", "Deployment", "gather", "read_binding"]


class SubmoduleFault(NamedTuple):
    """A bound file or a listed caller that cannot be seen as its submodule's pinned commit has it."""

    file: str
    reason: str
    """Completes the sentence "the file ..."."""


@dataclass(frozen=True)
class Deployment:
    bound: tuple[BoundValue, ...] = ()
    sites: tuple[Site, ...] = ()
    """Where a match is decided, less the sites that governance dismisses."""
    unread: tuple[Unread, ...] = ()
    dismissed: tuple[Site | Unread, ...] = ()
    read: Mapping[str, int] = field(default_factory=dict)
    """How many source files were searched, by language."""
    unknown_languages: Mapping[str, int] = field(default_factory=dict)
    """How many were not, because the scan does not know their language."""
    missing_callers: frozenset[str] = frozenset()
    jobs: tuple[Job, ...] = ()
    """Where CI runs agcheck."""
    vendors: tuple[VendorDefault, ...] = ()
    claimed: frozenset[tuple[str, str]] = frozenset()
    """The files and keys that once-live thresholds bind. None of them is read as another threshold's sibling."""
    nested: bool = False
    """Whether the workflows lie above the policy repository, where no finding can point."""
    involved: frozenset[str] = frozenset()
    """The files that the sites and their values come from, and the unread ones."""
    submodule_faults: tuple[SubmoduleFault, ...] = ()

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

    A base is read only to tell whether the sites in its `head` are new, so only their files are scanned.
    """
    cache = {} if cache is None else cache
    thresholds, governance, files = index.all(Threshold), index.governance, tree.files()
    claimed = _claimed_keys(thresholds)
    bound = _bound_values(tree, files, thresholds, claimed, cache)
    vendors = catalogue(governance)
    callers = {file for threshold in thresholds for file in threshold.callers}
    only = head.involved | callers if head else None
    scanned = scan(tree, files, vendors, governance.exclude if governance else (), callers, cache, only)

    found_by_search = {value.file for value in bound if value.sibling} | (scanned.involved - callers)
    ignored = _ignored_by_git(tree, found_by_search)
    bound = [value for value in bound if not (value.sibling and value.file in ignored)]
    unread = {file.place.file: file for file in scanned.unread if file.place.file not in ignored}

    faults = _submodule_faults(tree, thresholds)
    for file, reason in faults:
        bound += _as_unreadable(bound, file, reason)
        if file in callers:
            unread[file] = Unread(Place(file, (), 1, 1), reason)
    sites = [site for site in scanned.sites if site.file not in ignored]
    reported: list[Site | Unread] = [*sites, *unread.values()]
    dismissed = [found for found in reported if _is_dismissed(found, governance, callers)]
    return Deployment(
        bound=tuple(bound),
        sites=tuple(site for site in sites if site not in dismissed),
        unread=tuple(file for file in unread.values() if file not in dismissed),
        dismissed=tuple(dismissed),
        read=scanned.read,
        unknown_languages=count_unknown(files),
        missing_callers=frozenset(file for file in callers if not has_file(tree, file)),
        jobs=read_workflows(workflows or tree),
        vendors=vendors,
        claimed=claimed,
        nested=workflows is not None,
        involved=scanned.involved,
        submodule_faults=faults,
    )


def _is_dismissed(found: Site | Unread, governance: Governance | None, callers: Collection[str]) -> bool:
    """A known site cannot be dismissed, and nor can a listed caller that is unread."""
    if isinstance(found, Site):
        may_be, digest = found.certainty is Certainty.LIKELY, found.expression
    else:
        may_be, digest = found.place.file not in callers, found.digest
    dismissals = governance.dismissed if governance and may_be else ()
    return any((dismissal.file, dismissal.site) == (found.place.file, digest) for dismissal in dismissals)


def _claimed_keys(thresholds: Iterable[Threshold]) -> frozenset[tuple[str, str]]:
    claimed: set[tuple[str, str]] = set()
    for threshold in thresholds:
        if threshold.was_live:
            for binding in threshold.deployments:
                keys = binding.pass_mark, binding.review_floor, binding.model_version, binding.enabled
                claimed.update((binding.file, key) for key in keys if key)
    return frozenset(claimed)


def _bound_values(
    tree: Tree, files: Iterable[str], thresholds: Iterable[Threshold], claimed: frozenset[tuple[str, str]], cache: Cache
) -> list[BoundValue]:
    by_folder: dict[str, list[str]] = {}
    for file in files:
        by_folder.setdefault(file.rpartition("/")[0], []).append(file)
    values = []
    for threshold in thresholds:
        for binding in threshold.deployments:
            neighbours = by_folder.get(binding.file.rpartition("/")[0], [])
            values += read_binding(tree, threshold.id, binding, cache, claimed, neighbours)
    return values


def _submodule_faults(tree: Tree, thresholds: Iterable[Threshold]) -> tuple[SubmoduleFault, ...]:
    """A draft decides nothing, so nothing rests on its files."""
    if not isinstance(tree, GitTree | CheckedOut):
        return ()
    files: set[str] = set()
    for threshold in thresholds:
        if threshold.was_live:
            files.update(threshold.callers, (binding.file for binding in threshold.deployments))
    return tuple(SubmoduleFault(file, reason) for file in sorted(files) if (reason := tree.submodule_fault(file)))


def _as_unreadable(values: Sequence[BoundValue], file: str, reason: str) -> list[BoundValue]:
    """What the file holds on disk still counts, but it cannot vouch for what would be committed."""
    return [
        replace(value, value=None, place=Place(file, (), 1, 1), state="unreadable", detail=reason)
        for value in values
        if value.file == file and value.state != "unreadable"
    ]


def _ignored_by_git(tree: Tree, files: set[str]) -> set[str]:
    """Build output and a developer's own settings are in no commit. A tracked file is never among these."""
    if not isinstance(tree, WorkTree):
        return set()
    by_checkout: dict[Path, dict[str, str]] = {}  # A submodule has its own rules.
    for file in files:
        path = tree.root / file
        if top := git_top(path.parent):
            by_checkout.setdefault(top, {})[path.relative_to(top).as_posix()] = file
    ignored: set[str] = set()
    for top, names in by_checkout.items():
        folders = sorted({posixpath.dirname(name) or name for name in names})
        try:
            listing = Checkout(top).run("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--", *folders)
        except CannotRun:  # Where git cannot run, every file counts.
            continue
        ignored.update(names[name] for name in listing.split("\0") if name in names)
    return ignored
