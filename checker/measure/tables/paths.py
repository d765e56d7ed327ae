"""Which files were meant, and their digests."""

import glob
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from checker.documents.source import SourceFile
from checker.errors import CannotRun
from checker.files import sha256


def expand(patterns: Iterable[str | Path]) -> list[Path]:
    """The files that names and globs stand for. A file named twice is read once."""
    found: dict[Path, Path] = {}
    for pattern in map(Path, patterns):
        matches = [pattern] if pattern.exists() else sorted(map(Path, glob.glob(str(pattern), recursive=True)))  # noqa: PTH207
        if not matches:
            raise CannotRun(f"there is no file {pattern}")
        for path in matches:
            if not path.is_file():
                raise CannotRun(f"{path} is not an ordinary file", "name the files, or give a glob such as 'run/*.csv'")
            found.setdefault(path.resolve(), path)
    return list(found.values())


def source_files(paths: Iterable[Path], role: str) -> list[SourceFile]:
    """Files as a record names them: by digest, and without their folders."""
    return [SourceFile(name=path.name, sha256=sha256(path), role=role) for path in paths]


def find_by_digest(wanted: Sequence[SourceFile], folder: Path) -> dict[str, Path]:
    """The files at or under `folder` that have these digests, whatever they are now called."""
    if not folder.exists():
        raise CannotRun(f"there is no folder {folder}")
    digests, names = {file.sha256 for file in wanted}, {file.name for file in wanted}
    paths = [path for path in (folder, *folder.rglob("*")) if path.is_file() and os.access(path, os.R_OK)]
    found: dict[str, Path] = {}
    for path in sorted(paths, key=lambda path: (path.name not in names, path.stat().st_size, path)):
        if len(found) == len(digests):
            break
        if (digest := sha256(path)) in digests:
            found.setdefault(digest, path)
    return found
