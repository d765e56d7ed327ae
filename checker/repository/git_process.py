"""Running git in one repository. Nothing here writes to it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from checker.errors import CannotRun
from checker.repository.tree import check_size

if TYPE_CHECKING:
    import git

_COMMAND = ("git", "-c", "core.fsmonitor=false", "-c", "core.quotePath=false", "-c", "log.diffMerges=separate")
_SETTINGS = {
    "GIT_OPTIONAL_LOCKS": "0",
    "GIT_LITERAL_PATHSPECS": "1",
    "GIT_NO_LAZY_FETCH": "1",
    "GIT_NO_REPLACE_OBJECTS": "1",  # Or one commit could be judged by another's files.
}
_NOT_INHERITED = frozenset(
    {
        "GIT_ALTERNATE_OBJECT_DIRECTORIES",
        "GIT_COMMON_DIR",
        "GIT_DIR",
        "GIT_GRAFT_FILE",
        "GIT_IMPLICIT_WORK_TREE",
        "GIT_INDEX_FILE",
        "GIT_OBJECT_DIRECTORY",
        "GIT_PREFIX",
        "GIT_SHALLOW_FILE",
        "GIT_WORK_TREE",
    }
)
"""These say where a repository lies. Git sets them for a hook, and they are wrong in any other folder or submodule."""


class Attempt(NamedTuple):
    status: int
    output: str
    error: str


class Git:
    """Every command runs at the top of the checkout, so paths start there."""

    def __init__(self, top: Path) -> None:
        self.top = top

    def attempt(self, *arguments: str, index_file: Path | None = None) -> Attempt:
        with _without_inherited_location():
            status, output, error = self._git.execute(
                [*_COMMAND, *arguments],
                env={"GIT_INDEX_FILE": str(index_file)} if index_file else None,
                with_extended_output=True,
                with_exceptions=False,
            )
        return Attempt(status, output, error.strip())

    def run(self, *arguments: str, index_file: Path | None = None) -> str:
        status, output, error = self.attempt(*arguments, index_file=index_file)
        if status:
            name = next(argument for argument in arguments if not argument.startswith("-"))
            raise CannotRun(f"git {name} failed: {error}")
        return output

    def resolve(self, revision: str) -> str | None:
        """The commit that a revision names, or None if this clone does not have it."""
        status, output, error = self.attempt(
            "rev-parse", "-q", "--verify", "--end-of-options", f"{revision}^{{commit}}"
        )
        if status > 1 and "dubious ownership" in error:
            raise CannotRun(f"git refuses this checkout: {error}")
        return None if status else output

    def merge_base(self, commit: str, other: str) -> str | None:
        status, output, _ = self.attempt("merge-base", commit, other)
        return None if status else output

    @cached_property
    def shallow(self) -> bool:
        return self.run("rev-parse", "--is-shallow-repository") == "true"

    @cached_property
    def hash_name(self) -> str:
        return self.run("rev-parse", "--show-object-format")

    def blob(self, sha: str, limit: int | None = None) -> bytes:
        try:
            _, _, size, stream = self._object_reader.stream_object_data(sha)
        except ValueError as error:
            raise CannotRun(f"this clone lacks the git object {sha}", "fetch without --filter") from error
        check_size(size, limit)
        return bytes(stream.read())

    @cached_property
    def _object_reader(self) -> "git.Git":
        """One process serves every file. Asking it for anything starts it, in the right environment."""
        with _without_inherited_location(), suppress(ValueError):
            self._git.get_object_data("")
        return self._git

    @cached_property
    def _git(self) -> "git.Git":
        try:
            import git
        except ImportError as error:  # GitPython looks for git as it is imported.
            raise CannotRun("git is not installed", "install git and put it on PATH") from error
        command = git.Git(self.top)
        command.update_environment(**_SETTINGS)
        return command


@contextmanager
def _without_inherited_location() -> Iterator[None]:
    """GitPython hands git this process's whole environment, and has no way to leave a variable out."""
    hidden = {name: os.environ.pop(name) for name in _NOT_INHERITED if name in os.environ}
    try:
        yield
    finally:
        os.environ.update(hidden)
