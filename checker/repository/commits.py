"""Commits as git lists them: which files each one added, changed or deleted."""

from collections.abc import Iterator
from datetime import UTC, date, datetime
from typing import NamedTuple

from checker.repository.git import Checkout
from checker.repository.loading import is_document
from checker.repository.tree import DOCUMENT_FOLDERS

_RAW = ("--raw", "-z", "--no-renames", "--no-abbrev", "--relative", "--no-ext-diff", "--no-color")


class FileEdit(NamedTuple):
    path: str
    blob: str | None
    """What the file holds afterwards, or None if it was deleted."""


class Commit(NamedTuple):
    sha: str
    time: int
    """When it was committed, in seconds since 1970."""
    files: list[FileEdit]

    @property
    def day(self) -> date:
        return datetime.fromtimestamp(self.time, UTC).date()


def main_line(checkout: Checkout, tip: str) -> list[Commit]:
    """The commits up to `tip` that touch a document, oldest first. A merge counts as one."""
    options = ("--first-parent", "-m", "--root", "--reverse", "--no-show-signature", "--format=%H %ct")
    fields = iter(checkout.run("log", *options, *_RAW, tip, "--", *DOCUMENT_FOLDERS).split("\0"))
    commits: list[Commit] = []
    for field in fields:
        if field.lstrip().startswith(":"):
            edit = _file_edit(field, fields)
            if is_document(edit.path):
                commits[-1].files.append(edit)
        elif field.strip():
            sha, time = field.split()
            commits.append(Commit(sha, int(time), []))
    return commits


def _file_edit(header: str, fields: Iterator[str]) -> FileEdit:
    _old_mode, _new_mode, _old_blob, blob, status = header.split()
    return FileEdit(next(fields), None if status == "D" else blob)
