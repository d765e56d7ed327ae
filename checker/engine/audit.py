"""`check` without a base, and `audit`: a tree as it stands."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from checker.changes import timeline
from checker.engine import former_bindings
from checker.engine.committed import Committed
from checker.engine.loader import Loader
from checker.engine.reporting import build_report
from checker.engine.revisions import files_that_count, uncommitted
from checker.errors import CannotRun
from checker.gates import audit as audit_gate
from checker.model.facts import Facts
from checker.report import Detail, Report
from checker.repository.checked_out import work_tree
from checker.repository.git import Checkout
from checker.repository.tree import Tree
from checker.rules.runner import run


def assess(
    command: str,
    root: Path,
    today: date,
    tree: Tree | None = None,
    *,
    data: Path | None = None,
    detail: Detail = Detail.EVIDENCE,
) -> Report:
    """Every rule, on the work tree or on a revision. All but `check` also read git history.

    With `data`, the records that name files by digest are computed again from those in that folder.
    """
    reader, tree = Loader(root, today), tree or work_tree(root)
    index = reader.index(tree)
    facts = reader.facts(tree, index, None if command == "check" else reader.history(tree, index))
    head = None if command == "check" else _head(root, tree)
    if head:
        facts = former_bindings.with_former_values(facts, tree, former_bindings.past_for(facts, head, reader), reader)
    results, notes, recomputed = run(facts), tuple[str, ...](), frozenset[tuple[str, str]]()
    if data:
        from checker.engine.reproduce import with_recomputed

        results, recomputed, tally = with_recomputed(results, root, data)
        notes = (tally,)
    judged = audit_gate.judge(index, results.findings)
    report = build_report(command, results, judged, tree, root, detail, recomputed)
    if head:
        report = _with_commit(report, facts, reader, tree, head)
    return replace(report, notes=(*report.notes, *notes))


def _with_commit(report: Report, facts: Facts, reader: Loader, tree: Tree, head: Committed) -> Report:
    if head is tree:
        note = f"This is the record at commit {head.commit[:12]}, judged as of {report.as_of}."
        report = replace(report, notes=(note,))
    else:
        edited = uncommitted(head, facts.index, files_that_count(facts.deployment))
        report = replace(report, uncommitted=bool(edited))
    if report.detail >= Detail.PAGE:
        report = replace(report, timeline=timeline.read(head.checkout, head.commit, reader.parsed))
    return replace(report, commit=head.commit)


def _head(root: Path, tree: Tree) -> Committed | None:
    """The commit that a tree is, or rests on. None where git cannot say: the retention rule then tells why."""
    if isinstance(tree, Committed):
        return tree
    try:
        checkout = Checkout(root)
        return Committed(checkout, commit) if (commit := checkout.resolve("HEAD")) else None
    except CannotRun:
        return None
