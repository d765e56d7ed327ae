"""Writing all of an adoption's files, or none."""

import os.path
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from checker import files
from checker.errors import CannotRun


def save(root: Path, new_files: Mapping[str, bytes], edited: tuple[str, bytes] | None) -> None:
    """The one file that is edited goes last, in one step, so only new files ever need taking back."""
    targets = {Path(os.path.normpath(root / path)): content for path, content in new_files.items()}
    for target in targets:
        if target.parent.resolve() != target.parent:
            raise CannotRun(f"{target} lies behind a link, and links are never followed")
    new_folders = {folder for target in targets for folder in target.parents if not folder.exists()}
    written = []
    try:
        for target, content in targets.items():
            files.write(target, content, overwrite=False)
            written.append(target)
        if edited:
            files.write(root / edited[0], edited[1])
    except BaseException:
        for target in written:
            target.unlink()
        for folder in sorted(new_folders, reverse=True):
            with suppress(OSError):  # It was never made.
                folder.rmdir()
        raise
