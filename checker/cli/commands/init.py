"""`init`."""

from pathlib import Path
from typing import Annotated

import typer

from checker.cli.options import AsOf, InstallFrom, Owners, today
from checker.cli.printing import say, say_next, say_wrapped
from checker.errors import CannotRun
from checker.wording import pluralise

commands = typer.Typer()


@commands.command(epilog="Example: agcheck init --example demo")
def init(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Where to start it.")] = Path(),
    example: Annotated[bool, typer.Option("--example", help="Write a complete, conforming, synthetic one.")] = False,
    install_from: InstallFrom = None,
    owners: Owners = None,
    monitoring: Annotated[bool, typer.Option("--monitoring", help="Add the monthly monitoring workflow.")] = False,
    release: Annotated[bool, typer.Option("--release", help="Add the release workflow.")] = False,
    as_of: AsOf = None,
) -> None:
    """Start a policy repository.

    Run again, it refreshes schemas/ and adds what is missing. It replaces nothing else.
    """
    from checker.scaffold import init as start

    root, day = folder.resolve(), today(as_of)
    support, notes = start.support_files(root, start.Workflows(install_from, owners, monitoring, release))
    if example:
        if start.has_documents(root) or any((root / name).exists() for name in ("deploy", "service", "data")):
            raise CannotRun(
                f"{folder} is in use, and the example would mix with it", "agcheck init --example NEW_FOLDER"
            )
        from checker.scaffold.example.story import example_files

        documents = example_files(day)
    else:
        documents = start.first_documents(root)
    started = start.install(root, support | documents, notes)

    say(f"Wrote {pluralise(len(started.written), 'file')} in {'this folder' if folder == Path() else folder}.")
    for note in (*(f"{path} was there already, and was left as it is." for path in started.kept), *started.notes):
        say_wrapped(note)
    if example:
        say_next("agcheck audit" + ("" if folder == Path() else f" --root {folder}"))
    elif documents:
        path = (folder / start.GOVERNANCE).as_posix()
        say_next(
            f"fill in {path}, then: {'' if folder == Path() else f'cd {folder}; '}agcheck approve "
            f"{start.GOVERNANCE} --by NAME"
        )
