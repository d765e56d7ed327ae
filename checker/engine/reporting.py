"""Making the `Report`, once a gate has judged the findings."""

from collections.abc import Iterable
from pathlib import Path

from checker.engine.locations import with_locations
from checker.findings import Finding
from checker.report import Report
from checker.repository.git import git_prefix
from checker.repository.tree import Tree
from checker.rules.assessment import assess
from checker.rules.runner import Results


def build_report(command: str, results: Results, judged: Iterable[Finding], tree: Tree, root: Path) -> Report:
    """A command adds what is particular to it, such as its notes, with `dataclasses.replace`."""
    findings, facts = with_locations(judged, tree), results.facts
    return Report(command, facts, assess(results, findings), findings, len(facts.index.found), git_prefix(root))
