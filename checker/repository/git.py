"""The git checkout around a policy repository, and its revisions as trees."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from checker.errors import CannotRun
from checker.repository.git_process import Git
from checker.repository.loading import is_among_documents
from checker.repository.paths import from_top, is_above
from checker.repository.tree import Link, Missing, Outside, Unreadable, check_size

LINK_MODE, SUBMODULE_MODE = "120000", "160000"


class GitEntry(NamedTuple):
    mode: str
    sha: str


Listing = Mapping[str, GitEntry]
"""Files and submodules by their paths."""


def git_top(root: Path) -> Path | None:
    """The top of the checkout that holds `root`, found without starting git."""
    return next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), None)


def git_prefix(root: Path) -> str:
    """The path of `root` from the top of its checkout, with a closing slash, or nothing at the top."""
    top = git_top(root)
    return f"{root.relative_to(top).as_posix()}/" if top and top != root else ""


def blob_id(content: bytes, hash_name: str) -> str:
    return hashlib.new(hash_name, b"blob %d\0%b" % (len(content), content)).hexdigest()


def below(listing: Listing, prefix: str) -> Listing:
    """What lies in one folder, by paths that start there."""
    if not prefix:
        return listing
    return {path.removeprefix(prefix): entry for path, entry in listing.items() if path.startswith(prefix)}


def enclosing(folders: Iterable[str], path: str) -> str | None:
    return next((folder for folder in folders if path.startswith(f"{folder}/")), None)


class Checkout(Git):
    """A git repository, and the folder of it that holds policies/."""

    def __init__(self, root: Path, top: Path | None = None) -> None:
        top = top or git_top(root)
        if top is None:
            raise CannotRun(f"{root} is not in a git repository", "run `git init`, and commit the documents")
        super().__init__(top)
        self.root = root
        self.prefix = "" if root == top else f"{root.relative_to(top).as_posix()}/"

    def at(self, prefix: str) -> "Checkout":
        """The same repository with another folder as the root. That folder need not exist today."""
        return self if prefix == self.prefix else Checkout(self.top / prefix, self.top)

    def leads_elsewhere(self, path: str) -> bool:
        """Whether a path from the root leaves it, and stays in the repository."""
        return is_above(path) and not is_above(from_top(self.prefix, path))

    def tree(self, commit: str) -> "GitTree":
        return GitTree(self, commit)

    @cached_property
    def special_entries(self) -> Listing:
        """The index's submodules, and the files that git is told not to expect on disk, as in a sparse checkout."""
        entries = {}
        for line in self.run("ls-files", "-z", "-t", "--stage").split("\0"):
            if line.startswith("S") or line.startswith(SUBMODULE_MODE, 2):
                header, path = line.split("\t", 1)
                _tag, mode, sha, _stage = header.split()
                entries[path] = GitEntry(mode, sha)
        return entries

    def submodule(self, path: str) -> "Checkout | None":
        """The submodule at a path from the top, if it is checked out."""
        folder = self.top / path
        return Checkout(folder, folder) if os.path.exists(folder / ".git") else None  # noqa: PTH110 (never raises)

    def submodule_with(self, commit: str, path: str) -> "Checkout | None":
        """A submodule that has a commit: the one at `path`, or another in case it has moved since."""
        others = (other for other, entry in self.special_entries.items() if entry.mode == SUBMODULE_MODE)
        for candidate in dict.fromkeys((path, *others)):
            submodule = self.submodule(candidate)
            if submodule and submodule.resolve(commit):
                return submodule
        return None


class GitTree:
    """The policy repository as it was at one commit, with each submodule at the commit that it pins."""

    def __init__(self, checkout: Checkout, commit: str, listing: Listing | None = None) -> None:
        """`listing` stands in for the commit's own, and starts at the top of the checkout."""
        self.checkout, self.commit = checkout, commit
        self._given_listing = listing
        self._at_hand: dict[str, bytes] = {}
        self._opened: dict[str, GitTree | None] = {}

    @cached_property
    def listing(self) -> Listing:
        """The whole checkout's."""
        if self._given_listing is not None:
            return self._given_listing
        listing = {}
        for line in filter(None, self.checkout.run("ls-tree", "-r", "-z", self.commit).split("\0")):
            header, path = line.split("\t", 1)
            mode, _type, sha = header.split()
            listing[path] = GitEntry(mode, sha)
        return listing

    @cached_property
    def entries(self) -> Listing:
        return below(self.listing, self.checkout.prefix)

    def at(self, prefix: str) -> "GitTree":
        """The same revision, from another folder of the checkout."""
        return GitTree(self.checkout.at(prefix), self.commit, self.listing)

    @cached_property
    def top(self) -> "GitTree":
        if not self.checkout.prefix:
            return self
        top = self.at("")
        top._at_hand = self._at_hand
        return top

    def object_id(self, content: bytes) -> str:
        return blob_id(content, self.checkout.hash_name)

    def remember(self, contents: Iterable[bytes]) -> None:
        """Spare git from being asked for files that were read already."""
        self._at_hand |= {self.object_id(content): content for content in contents}

    def files(self, folder: str = "") -> list[str]:
        """A submodule that cannot be read is listed as one file."""
        start = f"{folder}/" if folder else ""
        paths = {path for path in self.entries if path.startswith(start) or path == folder}
        for path in self._submodules:
            if (path in paths or start.startswith(f"{path}/")) and (submodule := self._open(path)):
                inner = "" if path in paths else folder.removeprefix(f"{path}/")
                paths.discard(path)
                paths.update(f"{path}/{file}" for file in submodule.files(inner))
        return sorted(paths)

    def read(self, path: str, limit: int | None = None) -> bytes:
        if self.checkout.leads_elsewhere(path):
            return self.top.read(from_top(self.checkout.prefix, path), limit)
        if is_above(path):
            raise Outside
        if path not in self.entries:
            return self._read_in_submodule(path, limit)
        mode, sha = self.entries[path]
        if mode == LINK_MODE:
            raise Link
        if mode == SUBMODULE_MODE:
            raise Unreadable("is a submodule, whose files are not in this repository")
        if sha in self._at_hand:
            check_size(len(self._at_hand[sha]), limit)
            return self._at_hand[sha]
        return self.checkout.blob(sha, limit)

    def link_target(self, path: str) -> str | None:
        entry = self.listing.get(from_top(self.checkout.prefix, path))
        return os.fsdecode(self.checkout.blob(entry.sha)) if entry and entry.mode == LINK_MODE else None

    def absent_submodules(self) -> dict[str, str]:
        """The commit that each submodule pins, where this clone does not have it."""
        absent: dict[str, str] = {}
        for path in self._submodules:
            if submodule := self._open(path):
                absent |= {f"{path}/{inner}": commit for inner, commit in submodule.absent_submodules().items()}
            else:
                absent[path] = self.entries[path].sha
        return absent

    def blobs(self) -> Iterator[str]:
        """The id of every file, in submodules too."""
        yield from (entry.sha for entry in self.entries.values())
        for submodule in filter(None, map(self._open, self._submodules)):
            yield from submodule.blobs()

    def is_in_submodule(self, path: str) -> bool:
        if self.checkout.leads_elsewhere(path):
            return self.top.is_in_submodule(from_top(self.checkout.prefix, path))
        return enclosing(self._submodules, path) is not None

    def submodule_fault(self, path: str) -> str | None:
        """Why a file in a submodule cannot be seen at the pinned commit. It completes "the file ..."."""
        if self.checkout.leads_elsewhere(path):
            return self.top.submodule_fault(from_top(self.checkout.prefix, path))
        folder = enclosing(self._submodules, path)
        if folder is None:
            return None
        if submodule := self._open(folder):
            return submodule.submodule_fault(path.removeprefix(f"{folder}/"))
        if self.checkout.submodule(self.checkout.prefix + folder):
            return f"lies in the submodule {folder}, whose clone lacks the commit {self.entries[folder].sha[:12]}"
        return f"lies in the submodule {folder}, which is not checked out"

    @cached_property
    def _submodules(self) -> list[str]:
        """Documents are never read from a submodule, since this repository's history does not follow them there."""
        paths = (path for path, entry in self.entries.items() if entry.mode == SUBMODULE_MODE)
        return [path for path in paths if not is_among_documents(f"{path}/")]

    def _open(self, folder: str) -> "GitTree | None":
        if folder not in self._opened:
            commit = self.entries[folder].sha
            submodule = self.checkout.submodule_with(commit, self.checkout.prefix + folder)
            self._opened[folder] = submodule.tree(commit) if submodule else None
        return self._opened[folder]

    def _read_in_submodule(self, path: str, limit: int | None) -> bytes:
        folder = enclosing(self._submodules, path)
        if folder is None:
            raise Missing
        if submodule := self._open(folder):
            return submodule.read(path.removeprefix(f"{folder}/"), limit)
        raise Unreadable(self.submodule_fault(path))
