"""A work tree as git understands it: a file that a sparse checkout hides is there, and a submodule has a pin."""

import os
from functools import cached_property
from pathlib import Path

from checker.errors import CannotRun
from checker.repository.git import SUBMODULE_MODE, Checkout, GitTree, below, enclosing, git_top
from checker.repository.tree import Missing, WorkTree, find_root


def work_tree(root: Path) -> WorkTree:
    """Outside git, or where git cannot run, the folder is all there is. A sparse checkout needs git."""
    top = git_top(root)
    if top is None:
        return WorkTree(root)
    try:
        return CheckedOut(Checkout(root))
    except CannotRun:
        if _may_be_sparse(top):
            raise
        return WorkTree(root)


def _may_be_sparse(top: Path) -> bool:
    git_folder = top / ".git"
    if git_folder.is_file():
        git_folder = top / os.fsdecode(git_folder.read_bytes()).removeprefix("gitdir:").strip()
    return (git_folder / "info" / "sparse-checkout").exists()


def find_tracked_root(given: Path | None) -> Path:
    """As `find_root`, but also a folder whose policies/ a sparse checkout hides."""
    try:
        return find_root(given)
    except CannotRun:
        start = (given or Path.cwd()).resolve()
        top = git_top(start)
        if top is None or not _may_be_sparse(top):
            raise
        hidden = Checkout(top).special_entries
        for folder in (start,) if given else (start, *start.parents):
            if folder.is_relative_to(top) and below(hidden, f"{Checkout(folder, top).prefix}policies/"):
                return folder
        raise


class CheckedOut(WorkTree):
    def __init__(self, checkout: Checkout) -> None:
        super().__init__(checkout.root)
        self.checkout = checkout
        self._pins: dict[str, str] = {}
        self._submodules: dict[str, CheckedOut] = {}
        absent = {}
        for path, entry in below(checkout.special_entries, checkout.prefix).items():
            from_top = checkout.prefix + path
            if entry.mode == SUBMODULE_MODE and (submodule := checkout.submodule(from_top)):
                self._pins[path] = entry.sha
                self._submodules[path] = CheckedOut(submodule)
            elif entry.mode == SUBMODULE_MODE or not os.path.lexists(f"{checkout.top}/{from_top}"):
                absent[from_top] = entry
        self._absent = GitTree(checkout, "", absent)

    def at(self, prefix: str) -> "CheckedOut":
        """The same work tree, from another folder of the checkout."""
        return self if prefix == self.checkout.prefix else CheckedOut(self.checkout.at(prefix))

    def files(self, folder: str = "") -> list[str]:
        on_disk = super().files(folder)
        start = f"{folder}/" if folder else ""
        absent = [path for path in self._absent_files if path.startswith(start) or path == folder]
        return sorted({*on_disk, *absent}) if absent else on_disk

    def read(self, path: str, limit: int | None = None) -> bytes:
        try:
            return super().read(path, limit)
        except Missing:
            if folder := enclosing(self._submodules, path):
                return self._submodules[folder].read(path.removeprefix(f"{folder}/"), limit)
            return self._absent.read(path, limit)

    def is_in_submodule(self, path: str) -> bool:
        return enclosing(self._submodules, path) is not None or self._absent.is_in_submodule(path)

    def submodule_fault(self, path: str) -> str | None:
        """Why a file in a submodule may not be what a commit would pin. It completes "the file ..."."""
        folder = enclosing(self._submodules, path)
        if folder is None:
            return self._absent.submodule_fault(path)
        submodule, inner_path = self._submodules[folder], path.removeprefix(f"{folder}/")
        if submodule.checkout.resolve("HEAD") != self._pins[folder]:
            return f"lies in the submodule {folder}, which is not at its pinned commit {self._pins[folder][:12]}"
        if submodule._has_changes or submodule._is_untracked(inner_path):
            return f"lies in the submodule {folder}, which has uncommitted changes"
        return submodule.submodule_fault(inner_path)

    @cached_property
    def _absent_files(self) -> list[str]:
        inside = (f"{folder}/{path}" for folder, tree in self._submodules.items() for path in tree._absent_files)
        return [*self._absent.files(), *inside]

    @cached_property
    def _has_changes(self) -> bool:
        return bool(self.checkout.run("status", "--porcelain", "--untracked-files=no"))

    def _is_untracked(self, path: str) -> bool:
        return bool(self.checkout.run("ls-files", "--others", "--", path))
