"""`adopt`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from checker.cli.options import AsOf, InstallFrom, Owners, today
from checker.cli.printing import say
from checker.render import terminal
from checker.wording import printable

commands = typer.Typer()


def _ask(question: str) -> str:
    return str(typer.prompt(printable(question), default="", show_default=False, err=True))


@commands.command(epilog='Example: agcheck adopt --organisation "Example Bank" --authority "Chief risk officer"')
def adopt(
    organisation: Annotated[str | None, typer.Option(metavar="NAME", help="Who runs the system.")] = None,
    authority: Annotated[str | None, typer.Option(metavar="NAME", help="Who may approve its thresholds.")] = None,
    sector: Annotated[str | None, typer.Option(metavar="NAME", help="Such as financial-services.")] = None,
    live_since: Annotated[list[str] | None, typer.Option(metavar="DATE", help="The day that it went live.")] = None,
    value: Annotated[
        list[str] | None, typer.Option(metavar="NUMBER", help="The value that runs, where it cannot be followed.")
    ] = None,
    vendor: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Who makes an uncatalogued model.")] = None,
    product: Annotated[list[str] | None, typer.Option(metavar="NAME", help="What that model is called.")] = None,
    model_version: Annotated[list[str] | None, typer.Option(metavar="TEXT", help="The model's version.")] = None,
    modality: Annotated[list[str] | None, typer.Option(metavar="NAME", help="face, voice or face+voice.")] = None,
    scale: Annotated[list[str] | None, typer.Option(metavar="MIN..MAX", help="The range of the scores.")] = None,
    match_when: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="at-least or above; for a distance, at-most or below.")
    ] = None,
    gallery_size: Annotated[
        list[str] | None, typer.Option(metavar="COUNT", help="For a search of many people: how many.")
    ] = None,
    dismiss: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE:LINE", help="A likely site, or an unread FILE, that decides no match. Repeatable."),
    ] = None,
    reason: Annotated[str | None, typer.Option(metavar="WHY", help="What the dismissed code does instead.")] = None,
    install_from: InstallFrom = None,
    owners: Owners = None,
    base: Annotated[
        str | None, typer.Option(metavar="REV", help="What the pull request goes into. By default, the main branch.")
    ] = None,
    root: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The folder to adopt. By default, the nearest with policies, or this one."),
    ] = None,
    as_of: AsOf = None,
) -> None:
    """Draft governance and thresholds for what already runs.

    At a terminal it asks what the scan cannot know; elsewhere it notes that as unknown. Each option from --live-since
    to --gallery-size can be repeated with FILE:LINE= before its value, to correct one site's threshold. Run again, it
    adopts what is still ungoverned.
    """
    from checker.scaffold.adopt import run, summary
    from checker.scaffold.init import Workflows

    single = {"--organisation": organisation, "--authority": authority, "--sector": sector, "--reason": reason}
    options = {
        **{option: [text] for option, text in single.items() if text is not None},
        "--live-since": live_since or [],
        "--value": value or [],
        "--vendor": vendor or [],
        "--product": product or [],
        "--model-version": model_version or [],
        "--modality": modality or [],
        "--scale": scale or [],
        "--match-when": match_when or [],
        "--gallery-size": gallery_size or [],
    }
    request = run.AdoptRequest(root, options, dismiss or [], base, Workflows(install_from, owners))
    has_terminal = sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()
    adoption = run.adopt(request, today(as_of), _ask if has_terminal else None)
    say(*summary.summary(adoption, terminal.width()))
