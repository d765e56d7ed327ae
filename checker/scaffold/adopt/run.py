"""From the scan to the documents of an adoption."""

import os.path
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from checker.deployment.scan.sites import Site, SiteKind
from checker.documents.governance import Dismissal, Governance
from checker.documents.kinds import default_path
from checker.documents.threshold import Threshold
from checker.engine.coverage import SiteOwners, site_owners
from checker.engine.loader import Loader
from checker.engine.scan import policy_root, service_facts
from checker.errors import CannotRun
from checker.files import locked
from checker.model.facts import Facts
from checker.repository.base import find_base
from checker.repository.checked_out import work_tree
from checker.repository.git import Checkout, git_top
from checker.repository.index import Index
from checker.repository.loading import load
from checker.repository.reach import reach_of
from checker.repository.tree import WorkTree
from checker.scaffold import init
from checker.scaffold.adopt.answers import Answers, Ask
from checker.scaffold.adopt.binding import bindings_of, version_bindings
from checker.scaffold.adopt.dismissing import dismissals
from checker.scaffold.adopt.drafts import DraftDocument, draft
from checker.scaffold.adopt.governance_draft import FirstGovernance, extended
from checker.scaffold.adopt.grouping import SiteGroup, group_sites
from checker.scaffold.adopt.saving import save
from checker.scaffold.adopt.threshold_draft import threshold_fields

_MAIN_LINES = ("origin/HEAD", "origin/main", "main", "master", "HEAD")
_MAX_ID_LENGTH = 60


@dataclass(frozen=True)
class AdoptRequest:
    root: Path | None
    options: Mapping[str, Sequence[str]]
    """What was typed after each option that answers a question."""
    dismiss: Sequence[str]
    base: str | None
    workflows: init.Workflows


@dataclass
class Adoption:
    """What was written, and how things then stand."""

    root: Path
    after: Facts
    governance: DraftDocument | None = None
    """None if it was left as it is."""
    thresholds: list[DraftDocument] = field(default_factory=list)
    waiting: dict[str, SiteGroup] = field(default_factory=dict)
    """The thresholds that are not drafted until the base names them under `adopting`."""
    dismissed: list[str] = field(default_factory=list)
    only_dismisses: bool = False
    support_files: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def adopt(request: AdoptRequest, today: date, ask: Ask | None) -> Adoption:
    """With no `ask`, nothing is asked."""
    if request.root and not request.root.is_dir():
        raise CannotRun(f"{request.root} is not a folder", "give --root the folder that holds the code")
    root = request.root.resolve() if request.root else policy_root(Path.cwd(), {}) or Path.cwd()
    with locked(root):
        return _adopt(Loader(root, today), request, ask)


def _adopt(loader: Loader, request: AdoptRequest, ask: Ask | None) -> Adoption:
    root, index = loader.root, _valid_index(loader)
    ungoverned = _ungoverned(service_facts(loader, index))
    facts = service_facts(loader, index, as_callers=_code_files(ungoverned))  # As `check` will read them.
    answers = Answers(request.options, root, facts.deployment.sites, ask)
    dismissed = dismissals(root, facts, request.dismiss, answers)
    governance = index.governance or FirstGovernance(answers)
    adoption = Adoption(root, facts, dismissed=dismissed.places)
    adoption.only_dismisses = isinstance(governance, Governance) and bool(request.dismiss)

    groups: dict[str, SiteGroup] = {}
    if not adoption.only_dismisses:
        groups = _with_ids(root, index, group_sites(_to_adopt(facts, ungoverned, dismissed.entries), answers))
    judge = _base_governance(loader, request.base) if groups else None
    if judge and not groups.keys() <= set(judge.adopting):
        adoption.waiting = groups
    else:
        adoption.thresholds = [_threshold(loader, facts, id, group, answers) for id, group in groups.items()]

    support: dict[str, bytes] = {}
    if isinstance(governance, Governance):
        adoption.governance = extended(root, index.file(governance), governance, list(groups), dismissed.entries)
    else:
        adoption.governance = governance.drafted(list(groups), dismissed.entries)
        support, adoption.notes = _missing_support(root, request.workflows)
    if not adoption.waiting:
        adoption.notes += [f"{option} changed nothing, and was not used." for option in answers.unused]

    drafts = [*filter(None, [adoption.governance]), *adoption.thresholds]
    adoption.after = service_facts(loader, Index({**index.found, **{entry.path: entry.document for entry in drafts}}))
    adoption.support_files = list(support)
    _save(root, index, adoption, support)
    adoption.notes += _ignored_by_git(root, [*(entry.path for entry in drafts), *support])
    return adoption


def _valid_index(loader: Loader) -> Index:
    """The form that `init` writes holds nothing of anyone's until it is filled in, so it counts as absent."""
    tree = WorkTree(loader.root)
    index = load(tree, loader.parsed)
    if _has_blank_form(loader.root):
        index = Index({path: document for path, document in index.found.items() if path != init.GOVERNANCE})
    for path, invalid in index.invalid.items():
        raise CannotRun(f"{path} is not a valid document: {invalid.problems[0].message}", "agcheck validate")
    return index


def _has_blank_form(root: Path) -> bool:
    path = root / init.GOVERNANCE
    return path.is_file() and not path.is_symlink() and path.read_bytes() == init.governance_form()


def _ungoverned(facts: Facts) -> list[Site]:
    return [owners.site for owners in site_owners(facts) if _needs_threshold(owners)]


def _code_files(sites: Sequence[Site]) -> set[str]:
    return {site.file for site in sites if site.kind is not SiteKind.SETTING}


def _to_adopt(facts: Facts, first_seen: Sequence[Site], dismissed: Sequence[Dismissal]) -> list[Site]:
    """A file whose sites are all dismissed becomes no caller, so what a closer reading finds in it is left out."""
    gone = {(entry.file, entry.site) for entry in dismissed}
    files = {site.file for site in first_seen if (site.file, site.expression) not in gone}
    return [site for site in _ungoverned(facts) if site.file in files and (site.file, site.expression) not in gone]


def _needs_threshold(owners: SiteOwners) -> bool:
    """A site with several values fits no threshold, and is adopted once one has any of them as its pass mark."""
    if owners.governor:
        return False
    return all(claimant.pass_mark not in owners.site.numbers for claimant in owners.claimants)


def _base_governance(loader: Loader, revision: str | None) -> Governance | None:
    """That which will judge the pull request, if it is not the change's own."""
    if revision is None and git_top(loader.root):
        checkout = Checkout(loader.root)
        revision = next((name for name in _MAIN_LINES if checkout.resolve(name)), None)
    base = find_base(loader.root, revision, {})
    return load(base, loader.parsed).governance if base else None


def _with_ids(root: Path, index: Index, groups: Sequence[SiteGroup]) -> dict[str, SiteGroup]:
    """The same scan gives the same ids, so a second run finds those that the first put under `adopting`."""
    taken = {threshold.id.casefold() for threshold in index.all(Threshold)}
    named = {}
    for group in groups:
        id = stem = _id_stem(group.sites[0])
        number = 1
        while id in taken or os.path.lexists(root / default_path("threshold", id)):
            number += 1
            id = f"{stem}-{number}"
        taken.add(id)
        named[id] = group
    return named


def _id_stem(site: Site) -> str:
    """Such as `login-face`. It names neither the value nor the model, which may both change."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", "-", Path(site.file).stem).lower()
    words = re.findall(r"[a-z0-9]+", name[:_MAX_ID_LENGTH])
    if (kind := site.modality or "match") not in words:
        words.append(kind)
    return "-".join(words)


def _threshold(loader: Loader, facts: Facts, id: str, group: SiteGroup, answers: Answers) -> DraftDocument:
    drafted = threshold_fields(group, facts.deployment.vendors, answers, loader.today)
    tree = work_tree(loader.root)
    bindings = bindings_of(group, tree, facts.deployment.claimed, loader.sources)
    bindings += version_bindings(group, drafted.fields["model"]["version"], tree, loader.sources)
    return draft("threshold", id, {**drafted.fields, "deployments": bindings or None}, drafted.assumptions)


def _missing_support(root: Path, workflows: init.Workflows) -> tuple[dict[str, bytes], list[str]]:
    """The workflow and the schemas that are not there yet, and what the person must still see to."""
    contents, notes = init.support_files(root, workflows)
    missing = {}
    for path, content in contents.items():
        target = root / path
        if not os.path.lexists(target):
            missing[path] = content
        elif not target.is_file() or target.read_bytes() != content:
            notes.insert(0, f"{path} was there already, and was left as it is.")
    return missing, notes


def _ignored_by_git(root: Path, written: Sequence[str]) -> list[str]:
    """The application's own .gitignore may hide the very files that the pull request needs."""
    seen = set(reach_of(work_tree(root)).files)
    needed = [path for path in written if path.endswith((".yaml", ".yml")) and path not in seen]
    return [f"Git ignores {path}, so add it with `git add --force`." for path in needed]


def _save(root: Path, index: Index, adoption: Adoption, support: Mapping[str, bytes]) -> None:
    new_files = {**support, **{threshold.path: threshold.content for threshold in adoption.thresholds}}
    governance, edited = adoption.governance, None
    if governance and (index.governance or _has_blank_form(root)):
        edited = governance.path, governance.content
    elif governance:
        new_files[governance.path] = governance.content
    save(root, new_files, edited)
