"""The command that looks up a Magic card."""

from typing import Annotated

import typer

from arbitre_site.cli.options import EditionOption, JsonOption, Language, LibraryOption
from arbitre_site.cli.terminal import as_typed, say, say_json

commands = typer.Typer()


@commands.command()
def card(
    words: Annotated[
        list[str], typer.Argument(metavar="NAME", help="In English or French, whole or short.")
    ],
    language: Annotated[
        Language, typer.Option("--lang", help="The language of the rules' reasons.")
    ] = Language.EN,
    edition: EditionOption = "latest",
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show a card, its rulings and the rules that govern it."""
    from arbitre.cards.governing import Governing
    from arbitre_corpus.cards.store import CardStore
    from arbitre_corpus.library import Library
    from arbitre_site.cli.card_sheet import card_lines, card_sheet, one_card
    from arbitre_site.cli.opening import open_library

    store = CardStore(Library(library).folder)
    found = one_card(store, as_typed(" ".join(words)))
    graph, shown = open_library(library), store.card(found.card)
    grounds = Governing(graph, edition).grounds(shown)
    if as_json:
        account = {"edition": graph.resolve(edition), "primer": graph.is_primer}
        say_json(card_sheet(shown, found, grounds) | account)
    else:
        say("\n".join(card_lines(shown, grounds, graph.resolve(edition), language)))
