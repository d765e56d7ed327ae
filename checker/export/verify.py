"""`agcheck verify`: telling what kind of file was given, and checking it as that."""

import re
from collections.abc import Sequence
from datetime import date
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from checker.errors import CannotRun
from checker.export.verdict import Verification


class VerifyRequest(NamedTuple):
    """After `file`, each field is the option of the same name, or None if that was not given."""

    file: Path
    digest: str | None
    key: Sequence[Path] | None
    commit: str | None
    image: str | None
    threshold: Sequence[str] | None
    data: Path | None
    root: Path | None


class _FileKind(Enum):
    PACK = "a pack"
    RECORD = "a record"
    ATTESTATION = "an attestation"


_FIELDS_USED = {
    _FileKind.PACK: {"file", "digest"},
    _FileKind.RECORD: {"file", "data", "root"},
    _FileKind.ATTESTATION: {"file", "key", "commit", "image", "threshold", "root"},
}


def verify(request: VerifyRequest, today: date) -> Verification:
    """Each kind's module is imported only when it is needed, as a record's brings in DuckDB."""
    file, kind = request.file, _kind(request.file)
    for option, value in request._asdict().items():
        if value is not None and option not in _FIELDS_USED[kind]:
            message = f"{file} is taken as {kind.value}, to which --{option} does not apply"
            raise CannotRun(message, "leave the option out")
    if kind is _FileKind.PACK:
        from checker.export import archive

        return archive.verify(file, None if request.digest is None else _sha256(request.digest))
    if kind is _FileKind.RECORD:
        from checker.export import record

        return record.verify(file, request.data, request.root, today)
    return _verify_attestation(request)


def _verify_attestation(request: VerifyRequest) -> Verification:
    from checker.export import attestation

    image = None if request.image is None else attestation.Image.parse(request.image)
    commit = None
    if image is None or request.commit is not None:
        commit = _commit(request.commit, (request.root or Path.cwd()).resolve())
    keys = attestation.public_keys(request.key or ())
    return attestation.verify(request.file, keys, commit, image, request.threshold or ())


def _kind(file: Path) -> _FileKind:
    if not file.is_file():
        raise CannotRun(f"{file} is not a file", "give a pack as its ZIP file, an attestation, or a record")
    with file.open("rb") as opened:
        if file.suffix.lower() == ".zip" or opened.read(2) == b"PK":
            return _FileKind.PACK
    return _FileKind.RECORD if file.suffix.lower() in (".yaml", ".yml") else _FileKind.ATTESTATION


def _sha256(text: str) -> str:
    if not (found := re.fullmatch(r"(?:sha256:)?([0-9a-f]{64})", text.strip().lower())):
        raise CannotRun(f"--digest: `{text}` is not a SHA-256 digest of 64 hexadecimal digits")
    return found[1]


def _commit(name: str | None, folder: Path) -> str | None:
    """A whole hash needs no repository."""
    from checker.engine.revisions import revision
    from checker.repository.git import Checkout, git_top

    if name is not None and re.fullmatch(r"[0-9a-fA-F]{40}|[0-9a-fA-F]{64}", name):
        return name.lower()
    if git_top(folder) is None:
        if name is None:
            return None
        raise CannotRun(f"--commit: there is no checkout here in which to look up `{name}`", "give the whole hash")
    return revision(Checkout(folder), "HEAD" if name is None else name).commit
