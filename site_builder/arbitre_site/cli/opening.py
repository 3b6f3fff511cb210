"""Opening the library for a command."""

from pathlib import Path

from arbitre.graph import RuleGraph, open_graph
from arbitre.text.typed_sections import typed_section
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.numbers import book_of
from arbitre_site.cli.terminal import warn


def open_library(library: Path | None, book: str | None = None) -> RuleGraph:
    """The graph, with a warning when the primer stands in for the rules."""
    graph = open_graph(library, document=book or "")
    if graph.is_primer and book:
        warn(
            f"The library has no English {book.upper()}, so these are the notes: unofficial and "
            f"model-written. Get the official text with `arbitre fetch --document {book}`."
        )
    elif graph.is_primer:
        warn(
            "The library is empty, so this is the primer: unofficial and model-written. "
            "Get the official rules with `arbitre fetch` (`--all` for every edition) "
            "or `arbitre add FILE`."
        )
    return graph


def book_meant(numbers: list[str], given: str | None) -> str:
    """The one document that these numbers are of. `IPG 2.1` names its own."""
    books = {book_of(typed_section(number) or "") or given or "" for number in numbers}
    if len(books := books | ({given} if given else set())) > 1:
        names = " and the ".join(sorted(book.upper() or "rules" for book in books))
        raise ArbitreError(f"This names both the {names}: ask about one document at a time.")
    return str(books.pop())
