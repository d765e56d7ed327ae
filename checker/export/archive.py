"""The pack as a ZIP file: the same bytes for the same files, with a manifest that also covers itself."""

import hashlib
import json
import re
import stat
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from checker import files
from checker.errors import CannotRun
from checker.export.verdict import Verification
from checker.files import sha256
from checker.wording import pluralise

MANIFEST, SUMS = "manifest.json", "SHA256SUMS"
MAX_FILES = 200_000
MAX_MANIFEST_BYTES = 64 << 20
MAX_GROWTH = 200
"""How many times its own size a pack may unpack to, once that is more than MAX_MANIFEST_BYTES."""

_UNSAFE = re.compile(r'[\x00-\x1f\x7f%\\:*?"<>|\udc80-\udcff]')
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


class ManifestEntry(NamedTuple):
    name: str
    content: bytes
    compress: bool = True


def safe_name(path: str) -> str:
    """A path that every system can unpack: other characters are written as in a URL."""
    return _UNSAFE.sub(lambda found: f"%{ord(found[0]) & 0xFF:02X}", path)


def _sealed(manifest: Mapping[str, Any]) -> bytes:
    """The manifest's one spelling, ending in the digest of the rest."""
    rest = {key: value for key, value in manifest.items() if key != "sha256"}
    digest = hashlib.sha256(json.dumps(rest, indent=1).encode()).hexdigest()
    return json.dumps(rest | {"sha256": digest}, indent=1).encode() + b"\n"


def write(path: Path, heading: Mapping[str, Any], entries: Iterable[ManifestEntry]) -> int:
    """Returns the number of files."""
    digests: dict[str, str] = {}
    with files.staged(path) as scratch, zipfile.ZipFile(scratch, "w") as archive:

        def add(entry: ManifestEntry) -> None:
            info = zipfile.ZipInfo(entry.name, (1980, 1, 1, 0, 0, 0))
            info.create_system, info.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(info, entry.content, zipfile.ZIP_DEFLATED if entry.compress else zipfile.ZIP_STORED)
            digests[entry.name] = hashlib.sha256(entry.content).hexdigest()

        for entry in entries:
            add(entry)
        add(ManifestEntry(SUMS, "".join(f"{digests[name]}  {name}\n" for name in sorted(digests)).encode()))
        add(ManifestEntry(MANIFEST, _sealed({"format": 1, **heading, "files": dict(sorted(digests.items()))})))
    return len(digests)


def verify(path: Path, expected: str | None) -> Verification:
    """Nothing is unpacked to disk. `expected` is the digest that was recorded when the pack was made."""
    try:
        archive = zipfile.ZipFile(path)
    except _DAMAGE as error:
        raise CannotRun(f"{path} is not a whole ZIP file: {error}", "ask for another copy") from None
    with archive:
        entries = [info for info in archive.infolist() if info.file_size or not info.is_dir()]
        _refuse_bomb(path, entries)
        repeated = [name for name, times in Counter(info.filename for info in entries).items() if times > 1]
        manifest: dict[str, Any] = {}
        problems = [f"{name} is in the pack more than once" for name in repeated]
        if not problems:
            manifest, problems = _against_manifest(archive, {info.filename: info for info in entries})
    digest = sha256(path)
    if expected and expected != digest:
        problems.append(f"the pack's SHA-256 is not the one recorded, {expected}")
    facts = [] if problems else _heading(manifest)
    meaning = f"all {pluralise(len(entries), 'file')} are as the manifest lists them"
    if expected:
        meaning += ", and this is the very pack whose SHA-256 was recorded."
    else:
        meaning += (
            ". That does not show who made the pack: anyone who alters it can write a new manifest. To rule that "
            "out, give --digest the SHA-256 that was recorded or signed when it was made."
        )
    return Verification(problems, [*facts, ("SHA-256", digest)], meaning, "ask for the pack as it was exported")


def _refuse_bomb(path: Path, entries: list[zipfile.ZipInfo]) -> None:
    """zipfile stops inflating at an entry's declared size, so the sizes bound the work."""
    size, remedy = sum(info.file_size for info in entries), "agcheck makes no such pack; do not unpack it"
    if len(entries) > MAX_FILES:
        raise CannotRun(f"{path} holds more than {MAX_FILES:,} files", remedy)
    if size > max(MAX_MANIFEST_BYTES, MAX_GROWTH * path.stat().st_size):
        raise CannotRun(f"{path} would unpack to {size >> 20:,} MiB, over {MAX_GROWTH} times its size", remedy)
    for info in entries:
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise CannotRun(f"{info.filename} in {path} is compressed with something other than deflate", remedy)
        if info.filename == MANIFEST and info.file_size > MAX_MANIFEST_BYTES:
            raise CannotRun(f"{MANIFEST} in {path} is larger than {MAX_MANIFEST_BYTES >> 20} MiB", remedy)


def _against_manifest(archive: zipfile.ZipFile, held: dict[str, zipfile.ZipInfo]) -> tuple[dict[str, Any], list[str]]:
    if MANIFEST not in held:
        return {}, [f"{MANIFEST} was removed, or this is not an evidence pack"]
    try:
        with archive.open(held.pop(MANIFEST)) as file:
            content = file.read(MAX_MANIFEST_BYTES)
        manifest = json.loads(content)
        sealed = isinstance(manifest, dict) and isinstance(manifest.get("files"), dict) and _sealed(manifest) == content
    except _DAMAGE:
        sealed = False
    if not sealed:
        return {}, [f"{MANIFEST} was changed"]
    if manifest.get("format") != 1:
        raise CannotRun("the pack's format is newer than this release reads", "upgrade agcheck")
    listed, problems = manifest["files"], []
    for name in sorted(listed.keys() | held.keys()):
        if name not in held:
            problems.append(f"{name} was removed")
        elif name not in listed:
            problems.append(f"{name} was added")
        elif not _is_as_listed(archive, held[name], listed[name]):
            problems.append(f"{name} was changed")
    return manifest, problems


def _is_as_listed(archive: zipfile.ZipFile, info: zipfile.ZipInfo, listed: object) -> bool:
    digest = hashlib.sha256()
    try:
        with archive.open(info) as file:
            while block := file.read(1 << 20):
                digest.update(block)
    except _DAMAGE:
        return False
    return digest.hexdigest() == listed and not stat.S_ISLNK(info.external_attr >> 16)


def _heading(manifest: Mapping[str, Any]) -> list[tuple[str, str]]:
    commit = f"{manifest.get('commit') or 'none'}{' and uncommitted changes' * bool(manifest.get('uncommitted'))}"
    score = "no score" if manifest.get("score") is None else f"score {manifest['score']} of 3"
    return [
        ("Pack of", str(manifest.get("organisation") or "an unnamed organisation")),
        ("Audit", f"{'blocked' if manifest.get('blocked') else 'passed'} as of {manifest.get('as_of')}, with {score}"),
        ("Commit", commit),
    ]
