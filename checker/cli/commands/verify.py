"""`verify`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from checker.cli.options import Root, today
from checker.cli.printing import say, say_next, say_wrapped
from checker.errors import CannotRun

if TYPE_CHECKING:
    from checker.export.verdict import Verification

commands = typer.Typer()

MAX_PROBLEMS_SHOWN = 100
_OPTIONS = {
    "a pack": {"digest"},
    "a record": {"data", "root"},
    "an attestation": {"key", "commit", "image", "threshold", "root"},
}


@commands.command(epilog="Example: agcheck verify release.json --key release.pub")
def verify(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A pack (ZIP), an attestation (JSON) or a record (YAML).")
    ],
    digest: Annotated[str | None, typer.Option(metavar="SHA256", help="A pack: the digest that was recorded.")] = None,
    key: Annotated[
        list[Path] | None, typer.Option(metavar="PUB", help="An attestation: a trusted SSH public key. Repeatable.")
    ] = None,
    commit: Annotated[
        str | None, typer.Option(metavar="REV", help="An attestation: what is deployed. HEAD, unless --image is given.")
    ] = None,
    image: Annotated[
        str | None, typer.Option(metavar="NAME@sha256:DIGEST", help="An attestation: the image that is deployed.")
    ] = None,
    threshold: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="An attestation: a threshold that it must cover. Repeatable.")
    ] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A record: the folder with its scores or log.")
    ] = None,
    root: Root = None,
) -> None:
    """Check an evidence pack, an attestation or a record.

    Exits 0 if it holds, 1 if it does not, and 2 if it could not be checked.
    """
    kind = _kind(file)
    given = {
        "digest": digest,
        "key": key or None,
        "commit": commit,
        "image": image,
        "threshold": threshold or None,
        "data": data,
        "root": root,
    }
    for option in (name for name, value in given.items() if value is not None and name not in _OPTIONS[kind]):
        raise CannotRun(f"{file} is taken as {kind}, to which --{option} does not apply", "leave the option out")
    if kind == "a pack":
        from checker.export import archive

        verdict = archive.verify(file, None if digest is None else _sha256(digest))
    elif kind == "a record":
        from checker.export import record

        verdict = record.verify(file, data, root, today())
    else:
        from checker.export import attestation

        built = None if image is None else attestation.Image.parse(image)
        wanted = None if built and commit is None else _commit(commit, (root or Path.cwd()).resolve())
        verdict = attestation.verify(file, attestation.public_keys(key or ()), wanted, built, threshold or ())
    _print(verdict)
    raise typer.Exit(1 if verdict.problems else 0)


def _kind(file: Path) -> str:
    if not file.is_file():
        raise CannotRun(f"{file} is not a file", "give a pack as its ZIP file, an attestation, or a record")
    with file.open("rb") as opened:
        if file.suffix.lower() == ".zip" or opened.read(2) == b"PK":
            return "a pack"
    return "a record" if file.suffix.lower() in (".yaml", ".yml") else "an attestation"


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


def _print(verdict: "Verification") -> None:
    for label, value in verdict.facts:
        say_wrapped(value, f"{label:11}")
    if verdict.facts:
        say("")
    if not verdict.problems:
        say_wrapped(f"Verified: {verdict.meaning}")
        return
    for problem in verdict.problems[:MAX_PROBLEMS_SHOWN]:
        say_wrapped(f"error: {problem}")
    say_next(verdict.remedy)
    unshown = len(verdict.problems) - MAX_PROBLEMS_SHOWN
    say("Not verified." + f" {unshown:,} more problems are not shown." * (unshown > 0))
