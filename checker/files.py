"""Writing files so that a kill, a full disk or a second command never leaves half of one."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from checker.errors import CannotRun


@contextmanager
def staged(path: Path, *, overwrite: bool = True) -> Iterator[Path]:
    """Yield a scratch path beside `path`; once the block ends well, it becomes `path` in one step."""
    scratch = path.with_name(f".{path.name[:100]}.{os.urandom(6).hex()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield scratch
            with scratch.open("rb+") as written:
                os.fsync(written.fileno())
            if overwrite:
                if path.is_file():
                    shutil.copymode(path, scratch)
                scratch.replace(path)
            else:
                os.link(scratch, path)  # Unlike a rename, this refuses a name that is taken.
        finally:
            scratch.unlink(missing_ok=True)
    except FileExistsError as error:
        taken = error.filename2 or error.filename
        raise CannotRun(f"{taken} already exists, and was left as it is", "choose another name") from error
    except OSError as error:
        raise CannotRun(f"could not write {path}: {error.strerror or error}") from error


def sha256(path: Path) -> str:
    import hashlib

    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write(path: Path, content: str | bytes, *, overwrite: bool = True) -> None:
    with staged(path, overwrite=overwrite) as scratch:
        scratch.write_bytes(content.encode() if isinstance(content, str) else content)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Make commands that read, decide and then write in one repository take turns."""
    if sys.platform == "win32":  # No advisory locks on folders; writes are still atomic.
        yield
        return
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
