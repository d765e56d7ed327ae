"""A commit as it is when checked out, and where the work tree departs from it."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property

from checker.repository.attachments import MAX_BYTES
from checker.repository.checked_out import CheckedOut
from checker.repository.git import Checkout, GitTree, Listing
from checker.repository.tree import Tree, Unreadable

_LFS_POINTER = b"version https://git-lfs.github.com/spec/"


class Committed(GitTree):
    """Remembers what was asked of it. A file kept in Git LFS is read from the work tree, if its digest is right."""

    def __init__(self, checkout: Checkout, commit: str, listing: Listing | None = None) -> None:
        super().__init__(checkout, commit, listing)
        self.asked: set[str] = set()

    @cached_property
    def work_tree(self) -> CheckedOut:
        return CheckedOut(self.checkout)

    def read(self, path: str, limit: int | None = None) -> bytes:
        self.asked.add(path)
        content = super().read(path, limit)
        if content.startswith(_LFS_POINTER):
            with suppress(Unreadable):
                held = self.work_tree.read(path, limit)
                if f"\noid sha256:{hashlib.sha256(held).hexdigest()}\n".encode() in content:
                    return held
        return content

    def edited(self, paths: Iterable[str]) -> list[str]:
        """Those that the work tree has otherwise, line ends apart.

        The files themselves are compared, so .gitignore and the index's assume-unchanged bit hide nothing.
        """
        return [path for path in sorted(paths) if not self._is_as_committed(path)]

    def holds_a_copy_of(self, path: str) -> bool:
        """Whether a file of the work tree is in the commit under any name."""
        held = _content(self.work_tree, path)
        return held is not None and self.object_id(held) in self._blobs

    @cached_property
    def _blobs(self) -> frozenset[str]:
        return frozenset(self.top.blobs())

    def _is_as_committed(self, path: str) -> bool:
        held = _content(self.work_tree, path)
        if held is not None and path in self.entries and self.object_id(held) == self.entries[path].sha:
            return True
        committed = _content(self, path)
        if held is None or committed is None:
            return held is committed
        return held.replace(b"\r\n", b"\n") == committed.replace(b"\r\n", b"\n")


def _content(tree: Tree, path: str) -> bytes | None:
    try:
        return tree.read(path, MAX_BYTES)
    except Unreadable:
        return None
