"""The command that downloads official editions."""

from typing import Annotated

import typer

from arbitre_site.cli.interruption import interruptible
from arbitre_site.cli.options import Book, JsonOption, LibraryOption
from arbitre_site.cli.terminal import say, warn

commands = typer.Typer()


@commands.command()
@interruptible()
def fetch(
    editions: Annotated[
        list[str] | None,
        typer.Argument(metavar="[EDITION]...", help="Dates or set codes. By default, today's."),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Every known edition.")] = False,
    check: Annotated[
        bool, typer.Option("--check", help="Add the publisher's newer or corrected edition.")
    ] = False,
    cards: Annotated[bool, typer.Option("--cards", help="Cards and their rulings.")] = False,
    documents: Annotated[
        list[Book] | None,
        typer.Option(
            "--document",
            case_sensitive=False,
            help="A tournament document, in place of the rules. May be repeated.",
        ),
    ] = None,
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """Download official English editions, or cards, into the library."""
    from datetime import date

    from arbitre_corpus import catalogue, fetching
    from arbitre_corpus.cards.fetching import fetch_cards
    from arbitre_corpus.cards.store import CardStore
    from arbitre_corpus.library import Library
    from arbitre_site.cli.fetch_run import FetchRun
    from arbitre_site.cli.intake import Intake

    if editions and everything:
        raise typer.BadParameter("name editions or give --all, not both.")
    names = [name for name in editions or [] if name.strip().lower() != "latest"]
    if check and documents:
        raise typer.BadParameter(
            "--check is for the rules; `arbitre add` takes a document's address."
        )
    cards_alone = cards and not documents
    wants_latest = names != editions if editions else not (check or everything or cards_alone)
    # Newest first, so that an interrupted run has brought what matters most.
    wanted = {
        book: list(reversed(catalogue.of(book)))
        if everything
        else fetching.entries_named(names, book)
        for book in [book.value for book in documents or ()] or [""]
    }
    intake, linked = Intake(Library(library)), ""
    for book, entries in wanted.items():
        run = FetchRun(intake, book)
        if not book and (wants_latest or everything or check):
            linked = run.bring_linked()
        if wants_latest:
            run.bring_in_force(linked)
        run.bring(entries)
        if check:
            run.bring_corrections(linked)
        run.account(needs_page=check)
    if linked > max(str(date.today()), catalogue.CATALOGUE[-1].edition):
        warn(f"Edition {linked} is published, but not in force until that day.")
    if check and linked and not as_json and not any(each.changed for each in intake.additions):
        say(f"No edition is newer than {linked}.")
    if cards and not intake.halted:
        with intake.attempt():
            intake.cards += fetch_cards(CardStore(intake.library.folder))
    intake.conclude(as_json)
