"""`check` without a base, and `audit`: a tree as it stands."""

from datetime import date
from pathlib import Path

from checker.engine.gathering import Reader
from checker.engine.placing import placed
from checker.gates import audit as audit_gate
from checker.report import Report
from checker.repository.git import git_prefix
from checker.repository.tree import Tree, WorkTree
from checker.rules.running import run


def assess(command: str, root: Path, today: date, tree: Tree | None = None) -> Report:
    """Every rule, on the work tree or on a revision. All but `check` also read git history."""
    reader, tree = Reader(root, today), tree or WorkTree(root)
    index = reader.index(tree)
    facts = reader.facts(tree, index, None if command == "check" else reader.history(tree, index))
    assessments, findings = run(facts)
    judged = placed(audit_gate.judge(assessments, findings), tree)
    return Report(command, facts, tuple(assessments), judged, len(index.found), git_prefix(root))
