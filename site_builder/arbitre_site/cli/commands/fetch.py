"""The command that downloads official editions."""

from typing import Annotated

import typer

from arbitre_site.cli.interruption import interruptible
from arbitre_site.cli.options import JsonOption, LibraryOption
from arbitre_site.cli.terminal import say, with_progress

commands = typer.Typer()


@commands.command()
@interruptible()
def fetch(
    editions: Annotated[
        list[str] | None,
        typer.Argument(metavar="[EDITION]...", help="Dates or set codes. By default, the latest."),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Every edition since 1999.")] = False,
    check: Annotated[
        bool, typer.Option("--check", help="Add the publisher's edition if it is a newer one.")
    ] = False,
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """Download official English editions into the library."""
    from arbitre_corpus import catalogue, fetching
    from arbitre_corpus.downloading import UnreachableError
    from arbitre_corpus.library import Library
    from arbitre_site.cli.intake import Intake

    if editions and everything:
        raise typer.BadParameter("name editions or give --all, not both.")
    # Newest first, so that an interrupted run has brought what matters most.
    entries = (
        list(reversed(catalogue.CATALOGUE))
        if everything
        else fetching.entries_named(editions or ([] if check else ["latest"]))
    )
    intake = Intake(Library(library))
    for entry in with_progress(entries, "Fetching"):
        with intake.attempt(UnreachableError):
            intake.additions.append(fetching.fetch(intake.library, entry))
        if intake.halted:
            break
    if check and not intake.halted:
        with intake.attempt():
            if newer := fetching.fetch_newer(intake.library):
                intake.additions.append(newer)
            elif not as_json:
                say(f"No edition is newer than {catalogue.CATALOGUE[-1].edition}.")
    intake.conclude(as_json)
