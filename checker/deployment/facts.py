"""Everything that the rules need to know about what a tree deploys."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from checker.deployment.config.bindings import BoundValue, matcher_of
from checker.deployment.config.overrides import OverrideSearch
from checker.deployment.config.readers import Cache
from checker.deployment.config.searched_files import is_deployed, without_environments
from checker.deployment.scan.search import scan
from checker.deployment.scan.sites import Certainty, Site, Unread
from checker.deployment.unknown_languages import count_unknown
from checker.deployment.vendors import catalogue
from checker.deployment.workflows import Job, read_workflows
from checker.documents.governance import Governance
from checker.documents.threshold import Threshold
from checker.documents.vendor import VendorDefault
from checker.findings import Place
from checker.repository.checked_out import CheckedOut
from checker.repository.git import GitTree
from checker.repository.index import Index
from checker.repository.reach import Reach, reach_of
from checker.repository.tree import Tree, has_file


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
    configuration_searched: frozenset[str] = frozenset()
    """The files that were searched for overrides. None are while no key is bound."""
    configuration_unread: tuple[Unread, ...] = ()
    """Those that could not be read or parsed. One that seems to set a bound key is among `bound` too."""
    other_roots: tuple[str, ...] = ()
    """The other policy roots, from the top of the checkout. What lies under them was left to them."""
    callers: frozenset[str] = frozenset()
    missing_callers: frozenset[str] = frozenset()
    jobs: tuple[Job, ...] = ()
    """Where CI runs agcheck."""
    vendors: tuple[VendorDefault, ...] = ()
    claimed: frozenset[tuple[str, str]] = frozenset()
    """The files and keys that once-live thresholds bind. None of them is another threshold's override."""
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
    tree: Tree,
    index: Index,
    cache: Cache | None = None,
    workflows: Tree | None = None,
    head: Deployment | None = None,
    *,
    with_ignored: bool = False,
    only: Collection[str] | None = None,
    as_callers: Collection[str] = (),
) -> Deployment:
    """`workflows` is the top of the checkout, where that is above the policy repository.

    A base is read only to tell whether what its `head` holds is new, so only that source code is scanned. `only`
    narrows the scan in the same way. A listed caller is read more closely than other files, and so are `as_callers`
    and the callers of `head`: otherwise listing a file would seem to add sites to it.
    """
    cache = {} if cache is None else cache
    thresholds, governance = index.all(Threshold), index.governance
    exclude = governance.exclude if governance else ()
    reach = _reach(tree, index, with_ignored)
    callers = {file for threshold in thresholds for file in threshold.callers}
    if head:
        as_callers = head.callers
        only = head.involved | callers | {value.file for value in head.bound}

    overrides = OverrideSearch(tree, _searchable(reach, index), thresholds, cache, only)
    bound = overrides.values((threshold, binding) for threshold in thresholds for binding in threshold.deployments)
    vendors = catalogue(governance)
    scanned = scan(tree, reach.files, vendors, exclude, {*callers, *as_callers}, cache, only)
    unread = {file.place.file: file for file in (*scanned.unread, *_absent_submodules(reach, exclude))}

    faults = _submodule_faults(tree, thresholds)
    for file, reason in faults:
        bound += _as_unreadable(bound, file, reason)
        if file in callers:
            unread[file] = Unread(Place(file, (), 1, 1), reason)
    reported: list[Site | Unread] = [*scanned.sites, *unread.values()]
    dismissed = [found for found in reported if _is_dismissed(found, governance, callers)]
    return Deployment(
        bound=tuple(bound),
        sites=tuple(site for site in scanned.sites if site not in dismissed),
        unread=tuple(file for file in unread.values() if file not in dismissed),
        dismissed=tuple(dismissed),
        read=scanned.read,
        unknown_languages=count_unknown(reach.files if only is None else only, exclude),
        configuration_searched=frozenset(overrides.key_search.searched if bound else ()),
        configuration_unread=_unread_configuration(overrides),
        other_roots=reach.other_roots,
        callers=frozenset(callers),
        missing_callers=frozenset(file for file in callers if not has_file(tree, file)),
        jobs=read_workflows(workflows or tree),
        vendors=vendors,
        claimed=overrides.claimed,
        nested=workflows is not None,
        involved=scanned.involved,
        submodule_faults=faults,
    )


def override_search(tree: Tree, index: Index, cache: Cache) -> OverrideSearch:
    """For reading a tree at keys that its own thresholds do not bind."""
    return OverrideSearch(tree, _searchable(_reach(tree, index, False), index), index.all(Threshold), cache)


def _reach(tree: Tree, index: Index, with_ignored: bool) -> Reach:
    named = {file for threshold in index.all(Threshold) for file in threshold.named_files}
    return reach_of(tree, named, with_ignored=with_ignored)


def _searchable(reach: Reach, index: Index) -> Sequence[str]:
    is_excluded = matcher_of(index.governance.exclude if index.governance else ())
    return without_environments([file for file in reach.files if file not in index.found and not is_excluded(file)])


def _absent_submodules(reach: Reach, exclude: Sequence[str]) -> Iterator[Unread]:
    is_excluded = matcher_of(exclude)
    for path, commit in reach.absent_submodules.items():
        if is_deployed(f"{path}/") and not is_excluded(f"{path}/"):
            yield Unread(Place(path, (), 1, 1), "is a submodule that is not checked out", commit)


def _unread_configuration(overrides: OverrideSearch) -> tuple[Unread, ...]:
    errors = sorted(overrides.key_search.unread.items())
    return tuple(Unread(Place(file, (), error.line, error.column), error.message) for file, error in errors)


def _is_dismissed(found: Site | Unread, governance: Governance | None, callers: Collection[str]) -> bool:
    """A known site cannot be dismissed, and nor can a listed caller that is unread."""
    if isinstance(found, Site):
        may_be, digest = found.certainty is Certainty.LIKELY, found.expression
    else:
        may_be, digest = found.place.file not in callers, found.digest
    dismissals = governance.dismissed if governance and may_be else ()
    return any((dismissal.file, dismissal.site) == (found.place.file, digest) for dismissal in dismissals)


def _submodule_faults(tree: Tree, thresholds: Iterable[Threshold]) -> tuple[SubmoduleFault, ...]:
    """A draft decides nothing, so nothing rests on its files."""
    if not isinstance(tree, GitTree | CheckedOut):
        return ()
    files: set[str] = set()
    for threshold in thresholds:
        if threshold.was_live:
            files.update(threshold.named_files)
    return tuple(SubmoduleFault(file, reason) for file in sorted(files) if (reason := tree.submodule_fault(file)))


def _as_unreadable(values: Sequence[BoundValue], file: str, reason: str) -> list[BoundValue]:
    """What the file holds on disk still counts, but it cannot vouch for what would be committed."""
    return [
        replace(value, value=None, place=Place(file, (), 1, 1), state="unreadable", detail=reason)
        for value in values
        if value.file == file and value.state != "unreadable"
    ]
