"""The git checkout around a policy repository, and its revisions as trees. Nothing here writes."""

import hashlib
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from checker.errors import CannotRun
from checker.repository.tree import Link, Missing, Unreadable, check_size

if TYPE_CHECKING:
    import git

_LINK, _SUBMODULE = "120000", "160000"


def git_top(root: Path) -> Path | None:
    """The top of the checkout that holds `root`, found without starting git."""
    return next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), None)


def git_prefix(root: Path) -> str:
    """The path of `root` from the top of its checkout, with a closing slash, or nothing at the top."""
    top = git_top(root)
    return f"{root.relative_to(top).as_posix()}/" if top and top != root else ""


def blob_id(content: bytes, hash_name: str) -> str:
    return hashlib.new(hash_name, b"blob %d\0%b" % (len(content), content)).hexdigest()


class Checkout:
    def __init__(self, root: Path) -> None:
        if git_top(root) is None:
            raise CannotRun(f"{root} is not in a git repository", "run `git init`, and commit the documents")
        self.root = root
        self.prefix = git_prefix(root)

    @cached_property
    def _git(self) -> "git.Git":
        try:
            import git
        except ImportError as error:  # GitPython looks for git as it is imported.
            raise CannotRun("git is not installed", "install git and put it on PATH") from error
        command = git.Git(self.root)
        command.update_environment(GIT_OPTIONAL_LOCKS="0", GIT_LITERAL_PATHSPECS="1", GIT_NO_LAZY_FETCH="1")
        command.update_environment(GIT_NO_REPLACE_OBJECTS="1")  # Or one commit could be judged by another's files.
        return command

    def attempt(self, *arguments: str) -> tuple[int, str, str]:
        """Run git in the root: its exit status, output and error text."""
        command = ["git", "-c", "core.fsmonitor=false", "-c", "core.quotePath=false", *arguments]
        status, output, error = self._git.execute(command, with_extended_output=True, with_exceptions=False)
        return status, output, error

    def run(self, *arguments: str) -> str:
        status, output, error = self.attempt(*arguments)
        if status:
            raise CannotRun(f"git {arguments[0]} failed: {error.strip()}")
        return output

    def resolve(self, revision: str) -> str | None:
        """The commit that a revision names, or None if this clone does not have it."""
        status, output, error = self.attempt(
            "rev-parse", "-q", "--verify", "--end-of-options", f"{revision}^{{commit}}"
        )
        if status > 1 and "dubious ownership" in error:
            raise CannotRun(f"git refuses this checkout: {error.strip()}")
        return None if status else output

    @cached_property
    def shallow(self) -> bool:
        return self.run("rev-parse", "--is-shallow-repository") == "true"

    @cached_property
    def hash_name(self) -> str:
        return self.run("rev-parse", "--show-object-format")

    def blob(self, sha: str, limit: int | None = None) -> bytes:
        try:
            _, _, size, stream = self._git.stream_object_data(sha)
        except ValueError as error:
            raise CannotRun(f"this clone lacks the git object {sha}", "fetch without --filter") from error
        check_size(size, limit)
        return bytes(stream.read())

    def tree(self, commit: str) -> "GitTree":
        return GitTree(self, commit)


class GitTree:
    """The policy repository as it was at one commit."""

    def __init__(self, checkout: Checkout, commit: str) -> None:
        self.checkout, self.commit = checkout, commit
        self._at_hand: dict[str, bytes] = {}

    def object_id(self, content: bytes) -> str:
        return blob_id(content, self.checkout.hash_name)

    def remember(self, contents: Iterable[bytes]) -> None:
        """Spare git from being asked for files that were read already."""
        self._at_hand |= {self.object_id(content): content for content in contents}

    @cached_property
    def entries(self) -> dict[str, tuple[str, str]]:
        """Each path's mode and object id."""
        lines = self.checkout.run("ls-tree", "-r", "-z", self.commit).split("\0")
        fields = (line.split("\t", 1) for line in lines if line)
        return {path: (header[:6], header.rpartition(" ")[2]) for header, path in fields}

    def files(self, folder: str = "") -> list[str]:
        below = f"{folder}/" if folder else ""
        return sorted(path for path in self.entries if path.startswith(below) or path == folder)

    def read(self, path: str, limit: int | None = None) -> bytes:
        if path not in self.entries:
            raise Missing
        mode, sha = self.entries[path]
        if mode == _LINK:
            raise Link
        if mode == _SUBMODULE:
            raise Unreadable("is a submodule, whose files are not in this repository")
        if sha in self._at_hand:
            check_size(len(self._at_hand[sha]), limit)
            return self._at_hand[sha]
        return self.checkout.blob(sha, limit)
