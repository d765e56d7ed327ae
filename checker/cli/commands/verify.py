"""`verify`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from checker.cli.options import Root, today
from checker.cli.printing import say, say_next, say_wrapped

if TYPE_CHECKING:
    from checker.export.verdict import Verification

commands = typer.Typer()

MAX_PROBLEMS_SHOWN = 100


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
    from checker.export import verify as run

    request = run.VerifyRequest(file, digest, key or None, commit, image, threshold or None, data, root)
    verdict = run.verify(request, today())
    _print(verdict)
    raise typer.Exit(1 if verdict.problems else 0)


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
    say(f"Not verified. {unshown:,} more problems are not shown." if unshown > 0 else "Not verified.")
