"""The command that searches the rules."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from threading import Timer
from typing import TYPE_CHECKING, Annotated

import typer

from arbitre_site.cli.options import EditionOption, JsonOption, LibraryOption
from arbitre_site.cli.terminal import as_typed, say, say_json, warn

if TYPE_CHECKING:
    from arbitre.search import Hit

commands = typer.Typer()

_CAUTIONS = {
    "translation": "unofficial translation",
    "outdated": "unofficial, outdated translation: the English has changed since",
    "primer": "primer: unofficial and model-written",
}


# Unknown options are let through because a query may start with "-1/-1".
@commands.command(context_settings={"ignore_unknown_options": True})
def search(
    words: Annotated[
        list[str], typer.Argument(metavar="QUERY", help="Words, a question or a rule number.")
    ],
    language: Annotated[
        str | None,
        typer.Option("--lang", help="The language of titles, and to assume in doubt: en, fr."),
    ] = None,
    edition: EditionOption = "latest",
    section: Annotated[str, typer.Option(help="Only this chapter, section or rule.")] = "",
    history: Annotated[
        bool, typer.Option("--history", help="Search every wording of every edition.")
    ] = False,
    limit: Annotated[int, typer.Option(min=1, max=200, help="The most hits to give.")] = 10,
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """Search the rules, in French or English."""
    from arbitre import search as searching
    from arbitre_site.cli.former_numbers import former_hits, former_lines, meanings_of
    from arbitre_site.cli.opening import open_library

    if mistyped := [word for word in words if word.startswith("--") and word[2:3].isalpha()]:
        raise typer.BadParameter(f"there is no option {mistyped[0]}")
    graph = open_library(library)
    ask = partial(searching.search, graph, edition=edition, section=section, history=history)
    with _explaining_a_wait():
        query = as_typed(" ".join(words))
        hits = ask(query, language=language, limit=limit)
        meanings = [] if hits or section else meanings_of(graph, query)
    if as_json:
        hits = hits or list(former_hits(graph, meanings))[:limit]
        rows = (_row(hit, hit.rule or _nearest_rule(hit, ask)) for hit in hits)
        say_json([row for row in rows if row["number"]])
    elif hits:
        say("\n\n".join(map(_paragraph, hits)))
    elif meanings:
        say("\n".join(former_lines(graph, graph.resolve(edition), meanings)))
    else:
        warn("Nothing matches." + ("" if history else " Add --history to search every edition."))


@contextmanager
def _explaining_a_wait() -> Iterator[None]:
    timer = Timer(2, warn, ["Indexing, once after each change to the library..."])
    if sys.stderr.isatty():
        timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _nearest_rule(hit: "Hit", ask: Callable[..., list["Hit"]]) -> str:
    """An obsolete term often cites nothing, and `number` must still be a rule's."""
    queries = [*hit.number.partition(" (")[0].split(), _plain(hit)]
    found = (other for query in queries for other in ask(query[:200], limit=50))
    return next((other.rule for other in found if other.rule and other.edition == hit.edition), "")


def _row(hit: "Hit", number: str) -> dict[str, object]:
    row: dict[str, object] = {
        "number": number,
        "edition": hit.edition,
        "snippet": _plain(hit),
        "kind": hit.kind,
        "title": hit.title,
        "language": hit.language,
        "origin": hit.origin,
        "from": hit.first,
        "to": hit.last,
    }
    return row | ({"term": hit.number, "cited": bool(hit.rule)} if hit.kind == "glossary" else {})


def _paragraph(hit: "Hit") -> str:
    if hit.kind == "glossary":
        heading = " / ".join(dict.fromkeys([hit.title, hit.number])) + " (glossary)"
    else:
        heading = f"{hit.number}  {hit.title}".rstrip()
    editions = f"{hit.first} to {hit.last}" if hit.first != hit.last else hit.edition
    caution = f"  [{hit.language} {_CAUTIONS[hit.origin]}]" if hit.origin in _CAUTIONS else ""
    text = "".join(f"*{piece.text}*" if piece.match else piece.text for piece in hit.snippet)
    return f"{heading}  ({editions}){caution}\n  {text.replace('* *', ' ')}"


def _plain(hit: "Hit") -> str:
    return "".join(piece.text for piece in hit.snippet)
