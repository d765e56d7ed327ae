"""`check` with a base: a change."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from checker.changes.diff import diff
from checker.engine.change_set import compare
from checker.engine.loader import Loader
from checker.engine.reporting import build_report
from checker.gates import merge
from checker.report import Detail, Report
from checker.repository.git import GitTree
from checker.repository.tree import WorkTree
from checker.rules.runner import run


def check_change(root: Path, today: date, base: GitTree, detail: Detail) -> Report:
    tree = WorkTree(root)
    comparison = compare(Loader(root, today), base, tree)
    results = run(comparison.head)
    change, judged = merge.judge(diff(comparison), results)
    notes = ("The base has no governance document, so the change's own applied.",) if change.own_governance else ()
    return replace(build_report("check", results, judged, tree, root, detail), change=change, notes=notes)
