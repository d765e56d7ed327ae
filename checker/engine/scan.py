"""`scan`: the places that decide a match in a folder, which needs neither governance nor git."""

import os.path
from collections.abc import Collection
from dataclasses import replace
from datetime import date
from pathlib import Path

from checker.deployment.config.readers import format_of
from checker.deployment.facts import gather
from checker.deployment.scan.sites import Certainty, Site, SiteValue
from checker.engine.coverage import SiteOwners, coverage, site_owners
from checker.engine.loader import Loader
from checker.errors import CannotRun
from checker.model.facts import Facts
from checker.report.coverage import Coverage
from checker.report.scan import ScannedSite, ScannedValue, ScanReport
from checker.repository.checked_out import work_tree
from checker.repository.git import git_prefix, git_top
from checker.repository.index import Index
from checker.repository.loading import Parsed, load
from checker.repository.paths import is_above
from checker.repository.reach import other_roots
from checker.repository.tree import WorkTree
from checker.rules.builtin.deployment.objections import objection


def scan_folder(given: Path, today: date) -> ScanReport:
    """A policy repository is scanned as `check` scans it. Of any other folder, only its own sites are reported."""
    if not given.is_dir():
        raise CannotRun(f"{given} is not a folder", "give the folder that holds the code, or run it there")
    folder, parsed = given.resolve(), Parsed()
    root = policy_root(folder, parsed)
    loader = Loader(root or folder, today, parsed)
    if root:
        facts = service_facts(loader, load(work_tree(root), parsed))
    else:
        facts = service_facts(loader, Index({}), only=set(WorkTree(folder).files()) if git_prefix(folder) else None)
    view = _View(loader.root, folder, is_whole=root == folder)
    sites = [_scanned(facts, owners, view) for owners in site_owners(facts) if view.holds(owners.site.file)]
    typed_root = str(given) if loader.root == folder else os.path.relpath(loader.root)
    return ScanReport(
        sites=tuple(sorted(sites, key=lambda site: (site.file, site.line, site.column))),
        coverage=view.renamed(coverage(facts, view.holds)),
        root=typed_root,
        has_governance=facts.index.governance is not None,
        notes=_notes(facts.index, None if loader.root == folder else typed_root),
    )


def policy_root(folder: Path, parsed: Parsed) -> Path | None:
    """The nearest policy repository at or above a folder, or else the only one in its checkout, which covers it all."""
    top = git_top(folder)
    for candidate in (folder, *folder.parents):
        if (candidate / "policies").is_dir() and _is_ours(load(WorkTree(candidate), parsed)):
            return candidate
        if candidate == top:
            break
    elsewhere = other_roots(work_tree(folder)) if top else []
    return top / elsewhere[0] if top and len(elsewhere) == 1 and (top / elsewhere[0]).is_dir() else None


def _is_ours(index: Index) -> bool:
    """Other software names a folder policies/ too."""
    return bool(index.documents) or any(file.kind in ("governance", "threshold") for file in index.invalid.values())


def service_facts(
    loader: Loader, index: Index, only: Collection[str] | None = None, as_callers: Collection[str] = ()
) -> Facts:
    """The facts of a work tree as far as its sites need them: no attachment, signature or history is read."""
    deployment = gather(work_tree(loader.root), index, loader.sources, only=only, as_callers=as_callers)
    return Facts(index, loader.today, deployment, {}, frozenset(), {}, None)


def likeliest_first(site: Site) -> list[SiteValue]:
    """Configuration outranks a value in code, which is often only its fallback. A vendor's default comes last."""

    def rank(value: SiteValue) -> tuple[bool, bool]:
        return value.is_left_out, format_of(value.place.file) in (None, "python")

    return sorted(site.values, key=rank)


class _View:
    """The part of a policy repository that lies in one folder, with paths from there."""

    def __init__(self, root: Path, folder: Path, *, is_whole: bool) -> None:
        self.root, self.folder, self.is_whole = root, folder, is_whole

    def path(self, file: str) -> str:
        return Path(os.path.relpath(self.root / file, self.folder)).as_posix()

    def holds(self, file: str) -> bool:
        return self.is_whole or not is_above(self.path(file))

    def renamed(self, seen: Coverage) -> Coverage:
        return replace(
            seen,
            unread=tuple(entry._replace(file=self.path(entry.file)) for entry in seen.unread),
            dismissed=tuple(entry._replace(file=self.path(entry.file)) for entry in seen.dismissed),
        )


def _scanned(facts: Facts, owners: SiteOwners, view: _View) -> ScannedSite:
    site, claimants, governor = owners
    claimant = claimants[0] if claimants and governor is None else None
    difference = objection(facts, site, claimant) if claimant else None
    return ScannedSite(
        file=view.path(site.file),
        line=site.place.line,
        column=max(site.place.column, 1),
        language=site.language,
        kind=site.kind.value,
        certainty=site.certainty.value,
        name=site.name,
        matcher=site.product,
        model=site.model,
        metric=site.metric,
        modality=site.modality,
        higher_is_closer=site.higher_is_closer,
        values=tuple(_scanned_value(site, value, view) for value in likeliest_first(site)),
        is_followed=site.is_followed,
        is_at_default=site.is_at_default,
        default=site.default.value if site.default else None,
        default_name=site.default.name if site.default else None,
        policies=tuple(sorted(site.policies)),
        governed_by=governor.id if governor else None,
        claimed_by=claimant.id if claimant else None,
        objection=difference.message if difference else None,
        may_be_dismissed=site.certainty is Certainty.LIKELY,
    )


def _scanned_value(site: Site, value: SiteValue, view: _View) -> ScannedValue:
    is_default = value.is_left_out or (site.default is not None and value.number == site.default.value)
    file = view.path(value.place.file)
    return ScannedValue(value.number, file, value.place.line, value.key, value.is_left_out, is_default)


def _notes(index: Index, root_above: str | None) -> tuple[str, ...]:
    notes = []
    if index.has_invalid("threshold") or index.has_invalid("governance"):
        notes.append("A policy document is invalid, so no site counts as governed. `agcheck validate` shows why.")
    if root_above:
        notes.append(f"The counts of files read are for all that the policies in {root_above} cover.")
    return tuple(notes)
