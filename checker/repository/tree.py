"""One way to read files, whether they lie in a folder or in a git revision."""

import os
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from checker.errors import CannotRun
from checker.repository.paths import is_above

DOCUMENT_FOLDERS = ("policies", "evidence")
NEVER_SOURCE = frozenset({".git", "node_modules", "site-packages", "__pycache__"})


class Unreadable(Exception):
    """A file that was not read. The message completes the sentence "the file ..."."""


class Missing(Unreadable):
    def __init__(self) -> None:
        super().__init__("does not exist")


class Link(Unreadable):
    def __init__(self) -> None:
        super().__init__("is a link, or lies behind one, and links are never followed")


class Outside(Unreadable):
    def __init__(self) -> None:
        super().__init__("lies outside the git repository")


def check_size(size: int, limit: int | None) -> None:
    if limit is not None and size > limit:
        raise Unreadable(f"is larger than the limit of {limit / (1 << 20):g} MiB")


class Tree(Protocol):
    """Paths use `/` and start at the root of the policy repository."""

    def files(self, folder: str = "") -> list[str]:
        """Every file and link at or below a folder, sorted."""

    def read(self, path: str, limit: int | None = None) -> bytes:
        """A file's bytes. Raises Unreadable for a link, a file past `limit` bytes, or Missing."""

    def link_target(self, path: str) -> str | None:
        """What a link points to, as it is written. None for anything else."""


def has_file(tree: Tree, path: str) -> bool:
    try:
        tree.read(path, limit=0)
    except Unreadable as error:
        return not isinstance(error, Missing)
    return True


class WorkTree:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._real = os.path.realpath(root)
        self._direct: dict[str, bool] = {"": True}

    def files(self, folder: str = "") -> list[str]:
        """Installed packages are left out of a listing of the whole tree."""
        if not self._is_direct(folder):
            return [folder]
        return sorted(self._walk(folder, whole=not folder))

    def _walk(self, folder: str, whole: bool) -> Iterator[str]:
        try:
            entries = list(os.scandir(f"{self._real}/{folder}"))
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError as error:
            raise CannotRun(f"could not list {self.root / folder}: {error.strerror}") from error
        for entry in entries:
            path = f"{folder}/{entry.name}" if folder else entry.name
            if not entry.is_dir(follow_symlinks=False):
                yield path
            elif not (whole and entry.name in NEVER_SOURCE):
                yield from self._walk(path, whole)

    def _is_direct(self, folder: str) -> bool:
        """Whether a folder is reached without a link or a step upward."""
        if folder not in self._direct:
            path = Path(self._real, folder)
            self._direct[folder] = path.is_relative_to(self._real) and Path(os.path.realpath(path)) == path
        return self._direct[folder]

    def read(self, path: str, limit: int | None = None) -> bytes:
        if is_above(path):
            raise Outside
        full = f"{self._real}/{path}"
        try:
            status = os.lstat(full)
            if stat.S_ISLNK(status.st_mode) or not self._is_direct(path.rpartition("/")[0]):
                raise Link
            if not stat.S_ISREG(status.st_mode):
                raise Unreadable("is not an ordinary file")
            check_size(status.st_size, limit)
            with open(full, "rb", buffering=0) as file:  # noqa: PTH123 (pathlib costs more than the read)
                return file.readall()
        except (FileNotFoundError, NotADirectoryError):
            raise Missing from None
        except OSError as error:
            raise Unreadable(f"could not be read: {error.strerror}") from error

    def link_target(self, path: str) -> str | None:
        link = Path(self._real, path)
        return str(link.readlink()) if self._is_direct(path.rpartition("/")[0]) and link.is_symlink() else None


def find_root(given: Path | None = None, start: Path | None = None) -> Path:
    """The folder given, or the nearest at or above `start` that has policies/, within one git checkout."""
    if given is not None:
        if not given.is_dir():
            raise CannotRun(f"{given} is not a folder", "give --root the folder that holds policies/")
        return given.resolve()
    start = (start or Path.cwd()).resolve()
    for folder in (start, *start.parents):
        if (folder / "policies").is_dir():
            return folder
        if (folder / ".git").exists():
            break
    raise CannotRun(
        f"nothing to check: there is no policies/ folder in {start} or above it",
        "start one with `agcheck init`, or name its parent with --root",
    )
