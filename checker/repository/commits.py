"""Commits as git lists them: which YAML files under any policies/ or evidence/ each one wrote or deleted."""

from collections.abc import Mapping
from datetime import UTC, date, datetime
from typing import NamedTuple

from checker.repository.git import SUBMODULE_MODE, Checkout, GitTree
from checker.repository.tree import DOCUMENT_FOLDERS

_FORMAT = ("--reverse", "--root", "--no-show-signature", "--no-color", "--format=%H %ct")
_RAW = ("--raw", "-z", "--no-renames", "--no-abbrev", "--no-relative", "--no-ext-diff")
_IN_ANY_ROOT = tuple(f":(glob)**/{folder}/**" for folder in DOCUMENT_FOLDERS)

Blobs = Mapping[str, str]
"""What each file holds, by its path from the top of the checkout."""


class FileEdit(NamedTuple):
    path: str
    """From the top of the checkout."""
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
    """The commits up to `tip`, oldest first. A merge counts as one."""
    return _log(checkout, "--first-parent", "-m", tip)


def as_rebased(base: GitTree) -> list[Commit] | None:
    """The commits since the base, as a rebase would replay them. None if the clone is too shallow to show them."""
    checkout = base.checkout
    if checkout.resolve("HEAD") in (None, base.commit):
        return []
    span = f"{base.commit}..HEAD"
    cut_off = checkout.run("rev-list", "--max-parents=0", span, "--").split() if checkout.shallow else []
    if any(_parents(checkout, sha) != [base.commit] for sha in cut_off):
        return None
    commits = _log(checkout, "--no-merges", "--full-history", "--topo-order", span)
    for position, commit in enumerate(commits):
        if commit.sha in cut_off:  # Git takes it to have added every file.
            commits[position] = commit._replace(files=difference(blobs_of(base), blobs_of(checkout.tree(commit.sha))))
    return commits


def as_one_commit(tree: GitTree) -> Commit:
    """A revision without its history: a commit that adds all of it."""
    return Commit(tree.commit, 0, difference({}, blobs_of(tree)))


def blobs_of(tree: GitTree) -> Blobs:
    files = tree.listing.items()
    return {path: entry.sha for path, entry in files if may_be_document(path) and entry.mode != SUBMODULE_MODE}


def difference(before: Blobs, after: Blobs) -> list[FileEdit]:
    return [
        FileEdit(path, after.get(path)) for path in sorted({*before, *after}) if before.get(path) != after.get(path)
    ]


def may_be_document(path: str) -> bool:
    """Whether a path is that of a document, for a root anywhere in the checkout."""
    return ("policies/" in path or "evidence/" in path) and path.lower().endswith((".yaml", ".yml"))


def _log(checkout: Checkout, *selection: str) -> list[Commit]:
    output = checkout.run("--no-literal-pathspecs", "log", *_FORMAT, *_RAW, *selection, "--", *_IN_ANY_ROOT)
    fields = iter(output.split("\0"))
    commits: list[Commit] = []
    for field in fields:
        if field.lstrip().startswith(":"):
            _old_mode, mode, _old_blob, blob, status = field.split()
            path = next(fields)
            if may_be_document(path):
                commits[-1].files.append(FileEdit(path, None if status == "D" or mode == SUBMODULE_MODE else blob))
        elif field.strip():
            sha, time = field.split()
            commits.append(Commit(sha, int(time), []))
    return commits


def _parents(checkout: Checkout, sha: str) -> list[str]:
    """From the commit's own header, which names them even where a shallow clone cuts history."""
    header = checkout.run("cat-file", "commit", sha).partition("\n\n")[0]
    return [line.removeprefix("parent ") for line in header.split("\n") if line.startswith("parent ")]
