"""A work tree as git understands it: a file that a sparse checkout hides is there, and a submodule has a pin."""

import os
from functools import cached_property
from pathlib import Path

from checker.errors import CannotRun
from checker.repository.git import SUBMODULE_MODE, Checkout, GitTree, below, enclosing, git_top
from checker.repository.paths import from_top
from checker.repository.tree import NEVER_SOURCE, Missing, WorkTree, find_root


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
            whole_path = checkout.prefix + path
            if entry.mode == SUBMODULE_MODE and (submodule := checkout.submodule(whole_path)):
                self._pins[path] = entry.sha
                self._submodules[path] = CheckedOut(submodule)
            elif entry.mode == SUBMODULE_MODE or not os.path.lexists(f"{checkout.top}/{whole_path}"):
                absent[whole_path] = entry
        self._absent = GitTree(checkout, "", absent)

    def at(self, prefix: str) -> "CheckedOut":
        """The same work tree, from another folder of the checkout."""
        return self if prefix == self.checkout.prefix else CheckedOut(self.checkout.at(prefix))

    @cached_property
    def top(self) -> "CheckedOut":
        return self.at("")

    def own_files(self, *, with_ignored: bool = False) -> list[str]:
        """What a commit of everything would hold, from the top. A checkout or worktree inside is no part of it."""
        options = [f"--exclude={folder}/" for folder in NEVER_SOURCE]
        if not with_ignored:
            options.append("--exclude-standard")
        listing = self.checkout.run("ls-files", "-z", "-t", "--cached", "--others", "--deleted", *options).split("\0")
        deleted = {line[2:] for line in listing if line.startswith("R")}
        files = {line[2:] for line in listing if line and not line.endswith("/")} - deleted - self._submodules.keys()
        for folder, submodule in self._submodules.items():
            files.update(f"{folder}/{path}" for path in submodule.own_files(with_ignored=with_ignored))
        return sorted(files.union(self._absent.files()))

    def absent_submodules(self) -> dict[str, str]:
        """The commit that each submodule pins, where it is not checked out."""
        absent = self._absent.absent_submodules()
        for folder, submodule in self._submodules.items():
            absent |= {f"{folder}/{inner}": commit for inner, commit in submodule.absent_submodules().items()}
        return absent

    def files(self, folder: str = "") -> list[str]:
        on_disk = super().files(folder)
        start = f"{folder}/" if folder else ""
        absent = [path for path in self._absent_files if path.startswith(start) or path == folder]
        return sorted({*on_disk, *absent}) if absent else on_disk

    def read(self, path: str, limit: int | None = None) -> bytes:
        if self.checkout.leads_elsewhere(path):
            return self.top.read(from_top(self.checkout.prefix, path), limit)
        try:
            return super().read(path, limit)
        except Missing:
            if folder := enclosing(self._submodules, path):
                return self._submodules[folder].read(path.removeprefix(f"{folder}/"), limit)
            return self._absent.read(path, limit)

    def link_target(self, path: str) -> str | None:
        if self.checkout.leads_elsewhere(path):
            return self.top.link_target(from_top(self.checkout.prefix, path))
        return super().link_target(path) or self._absent.link_target(path)

    def is_in_submodule(self, path: str) -> bool:
        if self.checkout.leads_elsewhere(path):
            return self.top.is_in_submodule(from_top(self.checkout.prefix, path))
        return enclosing(self._submodules, path) is not None or self._absent.is_in_submodule(path)

    def submodule_fault(self, path: str) -> str | None:
        """Why a file in a submodule may not be what a commit would pin. It completes "the file ..."."""
        if self.checkout.leads_elsewhere(path):
            return self.top.submodule_fault(from_top(self.checkout.prefix, path))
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
