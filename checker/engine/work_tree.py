"""The facts of a repository as its files stand, for the commands that measure or write and do not judge."""

from datetime import date
from pathlib import Path

from checker.engine.loader import Loader
from checker.model.facts import Facts
from checker.repository.checked_out import work_tree


def work_tree_facts(root: Path, today: date) -> Facts:
    loader, tree = Loader(root, today), work_tree(root)
    return loader.facts(tree, loader.index(tree))
