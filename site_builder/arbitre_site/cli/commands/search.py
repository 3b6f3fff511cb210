"""The command that searches the rules."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from arbitre_site.cli.hit_lines import explaining_a_wait, paragraph, plain, typed_query
from arbitre_site.cli.options import EditionOption, JsonOption, LibraryOption
from arbitre_site.cli.terminal import say, say_json, warn

if TYPE_CHECKING:
    from arbitre.search import Hit

commands = typer.Typer()


# Unknown options are let through because a query may start with "-1/-1".
@commands.command(context_settings={"ignore_unknown_options": True})
def search(
    words: Annotated[
        list[str], typer.Argument(metavar="QUERY", help="Words, a question or a rule number.")
    ],
    language: Annotated[
        str | None,
        typer.Option("--lang", help="The language of titles, and in doubt: en, fr."),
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
    """Search the rules and tournament policy, in French or English."""
    from arbitre import search as searching
    from arbitre_site.cli.former_numbers import former_hits, former_lines, meanings_of
    from arbitre_site.cli.opening import open_library

    query, graph = typed_query(words), open_library(library)
    ask = partial(
        searching.search, graph, edition=edition, section=section, history=history, policy=True
    )
    with explaining_a_wait():
        hits = ask(query, language=language, limit=limit)
        meanings = [] if hits or section else meanings_of(graph, query)
    if as_json:
        hits = hits or list(former_hits(graph, meanings))[:limit]
        rows = (_row(hit, hit.rule or _nearest_rule(hit, ask)) for hit in hits)
        say_json([row for row in rows if row["number"]])
    elif hits:
        say("\n\n".join(paragraph(graph, hit) for hit in hits))
    elif meanings:
        say("\n".join(former_lines(graph, graph.resolve(edition), meanings)))
    else:
        warn("Nothing matches." + ("" if history else " Add --history to search every edition."))


def _nearest_rule(hit: "Hit", ask: Callable[..., list["Hit"]]) -> str:
    """An obsolete term often cites nothing, and `number` must still be a rule's."""
    queries = [*hit.number.partition(" (")[0].split(), plain(hit)]
    found = (other for query in queries for other in ask(query[:200], limit=50))
    return next((other.rule for other in found if other.rule and other.edition == hit.edition), "")


def _row(hit: "Hit", number: str) -> dict[str, object]:
    row: dict[str, object] = {
        "number": number,
        "edition": hit.edition,
        "snippet": plain(hit),
        "kind": hit.kind,
        "title": hit.title,
        "heading": hit.heading,
        "language": hit.language,
        "origin": hit.origin,
        "from": hit.first,
        "to": hit.last,
    }
    if hit.kind == "ruling":
        return row | {"ruling": hit.ruling}
    return row | ({"term": hit.number, "cited": bool(hit.rule)} if hit.kind == "glossary" else {})
