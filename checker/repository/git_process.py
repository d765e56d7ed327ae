"""Running git in one repository. Nothing here writes to it."""

import os
import subprocess
import weakref
from functools import cached_property
from pathlib import Path
from typing import IO, NamedTuple, cast

from checker.errors import CannotRun
from checker.repository.tree import check_size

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
        with self._start(arguments, index_file, errors=subprocess.PIPE) as process:
            output, error = process.communicate()
        return Attempt(process.returncode, os.fsdecode(output).removesuffix("\n"), os.fsdecode(error).strip())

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
        requests, answers = self._object_reader
        try:
            requests.write(f"{sha}\n".encode())
            requests.flush()
            _, _, size = answers.readline().split()
        except (OSError, ValueError) as error:
            raise CannotRun(f"this clone lacks the git object {sha}", "fetch without --filter") from error
        if limit is not None and int(size) > limit:
            _discard(answers, int(size) + 1)
            check_size(int(size), limit)
        content = answers.read(int(size))
        answers.readline()
        return content

    @cached_property
    def _object_reader(self) -> tuple[IO[bytes], IO[bytes]]:
        """The pipes of one process that serves every file."""
        process = self._start(("cat-file", "--batch"), None, errors=subprocess.DEVNULL)
        weakref.finalize(self, _stop, process)
        return cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)

    def _start(self, arguments: tuple[str, ...], index_file: Path | None, errors: int) -> "subprocess.Popen[bytes]":
        environment = {name: value for name, value in os.environ.items() if name not in _NOT_INHERITED}
        environment |= _SETTINGS | {"LC_ALL": "C"}
        if index_file:
            environment["GIT_INDEX_FILE"] = str(index_file)
        pipe = subprocess.PIPE
        try:
            return subprocess.Popen(
                [*_COMMAND, *arguments], cwd=self.top, env=environment, stdin=pipe, stdout=pipe, stderr=errors
            )
        except OSError as error:
            raise CannotRun("git is not installed", "install git and put it on PATH") from error


def _discard(stream: IO[bytes], size: int) -> None:
    while size and (chunk := stream.read(min(size, 1 << 20))):
        size -= len(chunk)


def _stop(process: "subprocess.Popen[bytes]") -> None:
    process.kill()
    process.communicate()
