"""The files that one policy root answers for: the whole git repository, less what belongs to a root outside it."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from checker.documents.parsing import parse
from checker.documents.threshold import Threshold
from checker.documents.yaml_reader import MAX_BYTES
from checker.repository.checked_out import CheckedOut
from checker.repository.git import GitTree
from checker.repository.moves import root_of
from checker.repository.paths import from_root, from_top
from checker.repository.tree import Tree, Unreadable

_MARKS_A_ROOT = re.compile(rb"""^kind: *["']?(?:governance|threshold)\b""", re.MULTILINE)


class Reach(NamedTuple):
    """Every path starts at the root."""

    files: list[str]
    absent_submodules: dict[str, str]
    """The commit that each submodule pins, where its files cannot be seen."""
    other_roots: tuple[str, ...]
    """From the top of the checkout, each with a closing slash. The top itself is empty."""


def reach_of(tree: Tree, named: Collection[str] = (), *, with_ignored: bool = False) -> Reach:
    """The `named` files, which this root's thresholds bind or list, are its own wherever they lie."""
    top, prefix, files, submodules = _whole(tree, with_ignored)
    # Only an approved `exclude` takes a folder out of this root. Adding a policies/ folder to it takes no approval.
    outside = [path for path in files if not path.startswith(prefix)]
    policies = dict(_policies_of_other_roots(top, prefix, outside))
    roots = _roots_of(policies, prefix)
    if roots:
        innermost_first = sorted([*roots, prefix], key=len, reverse=True)
        theirs = _named_from_afar(policies, prefix)
        ours = {from_top(prefix, path) for path in named}

        def is_ours(path: str) -> bool:
            owner = next((root for root in innermost_first if f"{path}/".startswith(root)), None)
            return path in ours or owner == prefix or (owner is None and path not in theirs)

        files = list(filter(is_ours, files))
        submodules = {path: commit for path, commit in submodules.items() if is_ours(path)}
    return Reach(
        sorted(from_root(prefix, path) for path in files if path not in submodules),
        {from_root(prefix, path): commit for path, commit in submodules.items()},
        tuple(roots),
    )


def other_roots(tree: Tree) -> list[str]:
    """Every other root of the checkout, those inside this tree too, as paths from its top."""
    top, prefix, files, _ = _whole(tree, with_ignored=False)
    return _roots_of(dict(_policies_of_other_roots(top, prefix, files)), prefix)


def _roots_of(policies: Collection[str], prefix: str) -> list[str]:
    return sorted({root for root in (root_of(path, prefix) for path in policies) if root is not None})


def _whole(tree: Tree, with_ignored: bool) -> tuple[Tree, str, list[str], dict[str, str]]:
    """The tree from its top, the way from there to the root, its files, and its absent submodules."""
    if isinstance(tree, GitTree):
        return tree.top, tree.checkout.prefix, tree.top.files(), tree.top.absent_submodules()
    if isinstance(tree, CheckedOut):
        prefix, files = tree.checkout.prefix, tree.top.own_files(with_ignored=with_ignored)
        # A root that git ignores is a folder like any other. An empty one is about to be adopted.
        if any(path.startswith(prefix) for path in files) or not tree.files():
            return tree.top, prefix, files, tree.top.absent_submodules()
    return tree, "", tree.files(), {}


def _policies_of_other_roots(top: Tree, prefix: str, files: list[str]) -> Iterator[tuple[str, bytes]]:
    for path in files:
        if "policies/" in path and root_of(path, prefix) not in (None, prefix):
            try:
                content = top.read(path, MAX_BYTES)
            except Unreadable:
                continue
            if _MARKS_A_ROOT.search(content):
                yield path, content


def _named_from_afar(policies: dict[str, bytes], prefix: str) -> set[str]:
    """The files outside their own root that other roots' live thresholds bind or list."""
    named: set[str] = set()
    for path, content in policies.items():
        threshold = parse(content) if b"../" in content else None
        if isinstance(threshold, Threshold) and threshold.was_live:
            named.update(from_top(root_of(path, prefix) or "", file) for file in threshold.named_files)
    return named
