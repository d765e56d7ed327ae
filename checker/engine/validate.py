"""`validate`: documents against their schemas and models, and against each other."""

import os.path
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from checker.deployment.facts import Deployment
from checker.documents.threshold import Threshold
from checker.engine.reporting import build_report
from checker.errors import CannotRun
from checker.findings import Finding
from checker.gates import audit as audit_gate
from checker.model.case import Case
from checker.model.facts import Facts
from checker.report import Detail, Report
from checker.repository import attachments, house
from checker.repository.index import Index
from checker.repository.loading import load, read_documents
from checker.repository.tree import DOCUMENT_FOLDERS, WorkTree, find_root
from checker.rules import waivers
from checker.rules.ag676 import rationale
from checker.rules.builtin import documents
from checker.rules.runner import Results

_NEED_A_REPOSITORY = (documents.UNKNOWN_REFERENCE, documents.ATTACHMENT_DIFFERS, documents.NO_GOVERNANCE)


def validate(paths: Sequence[Path], given_root: Path | None, today: date, detail: Detail) -> Report:
    """The named files and folders, or every document. Files outside a repository are checked on their own."""
    if absent := [path for path in paths if not path.exists()]:
        raise CannotRun(f"{absent[0]} does not exist")
    targets = [path.absolute().parent.resolve() / path.name if path.is_file() else path.resolve() for path in paths]
    root = _root(targets, given_root)
    tree = WorkTree(root)
    index = load(tree)
    chosen, loose = _select(tree, index, targets or [root])
    if not chosen and not loose:
        raise CannotRun(f"nothing to check: there are no documents in {(targets or [root])[0]}", "agcheck init")

    facts = _facts(tree, index, chosen, today)
    findings = [*documents.check_repository(facts), *_of_thresholds(facts)] if chosen else []
    if targets:
        others = (index.found.keys() | set(index.strays)) - chosen
        findings = [
            finding
            for finding in findings
            if finding.place.file not in others and finding.code is not documents.NO_GOVERNANCE
        ]
    for name in loose:
        alone = _facts(tree, Index(read_documents(tree, [name])), {name}, today)
        findings += (finding for finding in documents.check_repository(alone) if finding.code not in _NEED_A_REPOSITORY)
    results = Results(facts, [], findings, {})
    report = build_report("validate", results, audit_gate.judge(index, findings), tree, root, detail)
    return replace(report, checked=len(chosen) + len(loose))


def _of_thresholds(facts: Facts) -> Iterator[Finding]:
    """What is wrong with a threshold's own documents. A rationale's blanks block only in production."""
    for case in (Case(facts, threshold) for threshold in facts.index.all(Threshold)):
        faults = [*documents.check(case), *(remark for remark in waivers.apply(case, []) if remark.outcome.failed)]
        blanks = rationale.missing_fields(case, case.rationale) if case.rationale else ()
        yield from (replace(fault, threshold=case.id) for fault in faults)
        yield from (replace(blank, threshold=case.id) for blank in blanks if blank.subject != "approval")


def _select(tree: WorkTree, index: Index, targets: list[Path]) -> tuple[set[str], list[str]]:
    """The repository's documents among the targets, and the YAML files of targets that hold none of them."""
    chosen: set[str] = set()
    loose: list[str] = []
    for target in targets:
        name = "" if target == tree.root else target.relative_to(tree.root).as_posix()
        below = {path for path in index.found if not name or path == name or path.startswith(f"{name}/")}
        chosen |= below
        if target.is_file() and not below:
            loose.append(name)
        elif not below and not any((target / folder).is_dir() for folder in DOCUMENT_FOLDERS):
            loose += (
                path for path in tree.files(name) if path.lower().endswith((".yaml", ".yml")) and "/." not in f"/{path}"
            )
    return chosen, loose


def _root(targets: list[Path], given: Path | None) -> Path:
    if not targets:
        return find_root(given)
    common = Path(os.path.commonpath([target if target.is_dir() else target.parent for target in targets]))
    with suppress(CannotRun):
        if common.is_relative_to(root := find_root(given, common)):
            return root
    return common


def _facts(tree: WorkTree, index: Index, chosen: set[str], today: date) -> Facts:
    """House schemas apply to evidence when it is added, which only `check --base` can tell."""
    problems = house.problems(tree, index, chosen, ())
    return Facts(index, today, Deployment(), attachments.digests(tree, index), frozenset(), problems, None)
