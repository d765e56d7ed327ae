"""`gate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from checker import files
from checker.cli.options import Root, today
from checker.cli.printing import say
from checker.cli.reporting import Destination, Format, Outputs, refuse_inputs
from checker.errors import CannotRun

if TYPE_CHECKING:
    from decimal import Decimal

    from checker.gates.release import Emergency

commands = typer.Typer()


@commands.command(epilog="Example: agcheck gate --attest release.json --key ~/.ssh/release")
def gate(
    thresholds: Annotated[
        list[str] | None, typer.Argument(metavar="THRESHOLD", help="By default, all that are in production.")
    ] = None,
    pass_mark: Annotated[
        list[str] | None, typer.Option(metavar="X", help="The pass mark that will be deployed.")
    ] = None,
    review_floor: Annotated[list[str] | None, typer.Option(metavar="X", help="The review floor, likewise.")] = None,
    model_version: Annotated[list[str] | None, typer.Option(metavar="V", help="The model's version, likewise.")] = None,
    emergency: Annotated[
        str | None, typer.Option(metavar="REASON", help="Pass a hotfix that deploys nothing since --deployed.")
    ] = None,
    deployed: Annotated[str | None, typer.Option(metavar="REV", help="For an emergency: what runs now.")] = None,
    by: Annotated[str | None, typer.Option(metavar="NAME", help="For an emergency: the authority.")] = None,
    attest: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the verdict as an attestation.")] = None,
    key: Annotated[Path | None, typer.Option(metavar="SSH_KEY", help="Sign the attestation with this key.")] = None,
    statement: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the bare in-toto statement, for another signer.")
    ] = None,
    image: Annotated[
        str | None, typer.Option(metavar="NAME@sha256:DIGEST", help="Bind the attestation to this image too.")
    ] = None,
    root: Root = None,
    format: Format = None,
    outputs: Outputs = None,
) -> None:
    """Say whether this commit may be deployed today.

    Exits 0 if it may, 1 if it is blocked, and 2 if the gate could not run.
    """
    destination = Destination.of(format, outputs)
    if (key and not attest) or (image is not None and not (attest or statement)):
        raise CannotRun("--key and --image are for an attestation", "add --attest FILE")
    if len(paths := [path.expanduser().resolve() for path in (attest, key, statement) if path]) > len(set(paths)):
        raise CannotRun("--attest, --statement and --key must be different files")
    from checker.engine import release
    from checker.export import attestation
    from checker.gates.release import ReleaseRequest
    from checker.repository.checked_out import find_tracked_root

    names = tuple(dict.fromkeys(thresholds or ()))
    request = ReleaseRequest(
        names,
        _values(names, pass_mark=pass_mark, review_floor=review_floor, model_version=model_version),
        _emergency(deployed, emergency, by),
    )
    built = None if image is None else attestation.Image.parse(image)
    report = release.gate(find_tracked_root(root), today(), request, destination.detail("gate"))
    refuse_inputs(report, (attest, statement))
    if attest:
        attestation.write(attest, attestation.statement(report, built), key)
        kind = "a refusal" if report.blocked else "an attestation"
        say(f"Wrote {kind} to {attest}, {'signed' if key else 'unsigned; to sign it, give --key'}.", error=True)
    if statement:
        files.write(statement, attestation.statement(report, built))
    destination.finish(report)


def _values(names: tuple[str, ...], **given: list[str] | None) -> "dict[str, Decimal | str]":
    from checker.deployment.config.bindings import as_number

    values: dict[str, Decimal | str] = {}
    for role, (text, *others) in ((role, texts) for role, texts in given.items() if texts):
        if set(others) - {text}:
            raise CannotRun(
                f"--{role.replace('_', '-')} is given twice", "pass the one value that the service is given"
            )
        value = text.strip() or None if role == "model_version" else as_number(text)
        if value is None:
            fault = f"`{text}` is not a number such as 0.41" if text.strip() else "the value is empty"
            raise CannotRun(f"--{role.replace('_', '-')}: {fault}", "pass the value that the service is given")
        values[role] = value
    if values and len(names) != 1:
        raise CannotRun("deployed values belong to one threshold", "name it, and run the gate once for each")
    return values


def _emergency(deployed: str | None, reason: str | None, by: str | None) -> "Emergency | None":
    from checker.documents.names import is_placeholder
    from checker.gates.release import Emergency

    if deployed is None and reason is None and by is None:
        return None
    if not deployed or reason is None or not by:
        raise CannotRun("an emergency needs all three of --emergency REASON, --deployed REV and --by NAME")
    if is_placeholder(reason):
        raise CannotRun("--emergency needs a real reason", "say what is wrong in production; it goes on the record")
    return Emergency(deployed, reason.strip(), by.strip())
