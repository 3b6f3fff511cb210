"""The command that answers a whole question."""

from collections.abc import Iterator
from textwrap import indent
from typing import TYPE_CHECKING, Annotated

import typer

from arbitre_site.cli.hit_lines import explaining_a_wait, paragraph, plain, typed_query
from arbitre_site.cli.options import JsonOption, LibraryOption
from arbitre_site.cli.terminal import say, say_json, warn

if TYPE_CHECKING:
    from arbitre.asking.answering import Answer
    from arbitre.graph import RuleGraph

commands = typer.Typer()


# Unknown options are let through because a question may hold "-1/-1".
@commands.command(context_settings={"ignore_unknown_options": True})
def ask(
    words: Annotated[list[str], typer.Argument(metavar="QUESTION", help="As a player puts it.")],
    language: Annotated[
        str | None, typer.Option("--lang", help="The language of titles, and in doubt: en, fr.")
    ] = None,
    limit: Annotated[int, typer.Option(min=1, max=200, help="The most rules to give.")] = 10,
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find the cards, rulings, rules and policy that bear on a question."""
    from arbitre.asking import answering
    from arbitre.cards.held import cards_of
    from arbitre_corpus.cards.store import NO_CARDS
    from arbitre_site.cli.opening import open_library

    question, graph = typed_query(words), open_library(library)
    with explaining_a_wait():
        answer = answering.ask(graph, question, language=language, limit=limit)
    if not cards_of(graph):
        warn(NO_CARDS)
    if as_json:
        say_json(_sheet(answer) | {"edition": graph.latest, "primer": graph.is_primer})
    elif answer.cards or answer.hits:
        say("\n\n".join(_paragraphs(graph, answer)))
    else:
        warn("Nothing matches.")


def _sheet(answer: "Answer") -> dict[str, object]:
    return {
        "cards": [each.card.name for each in answer.cards],
        "rules": answer.rules,
        "policy": answer.policy,
        "rulings": [{"card": r.card.name, "date": r.date, "text": r.text} for r in answer.rulings],
        "guessed": {
            each.card.name: each.guessed_from for each in answer.cards if each.guessed_from
        },
        "common_rulings": [
            {"id": hit.ruling, "question": hit.title, "answer": plain(hit), "rule": hit.rule}
            for hit in answer.hits
            if hit.kind == "ruling"
        ],
    }


def _paragraphs(graph: "RuleGraph", answer: "Answer") -> Iterator[str]:
    for named in answer.cards:
        guess = f'  [a guess at "{named.guessed_from}"]' if named.guessed_from else ""
        for face in named.card.faces:
            heading = "  ".join(filter(None, (face.name, face.cost, face.type, face.stats)))
            yield f"{heading}{guess}\n{indent(face.text, '  ')}".rstrip()
    for ruling in answer.rulings:
        yield f"Ruling on {ruling.card.name}  {ruling.date}\n  {ruling.text}"
    yield from (paragraph(graph, hit) for hit in answer.hits)
