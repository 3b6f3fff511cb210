"""A query and its hits on a terminal, for `search` and `ask`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer
from typing import TYPE_CHECKING

import typer

from arbitre_corpus.books import BOOKS
from arbitre_corpus.numbers import book_of
from arbitre_site.cli.terminal import as_typed, warn

if TYPE_CHECKING:
    from arbitre.graph import RuleGraph
    from arbitre.search import Hit

_CAUTIONS = {
    "translation": "unofficial translation",
    "outdated": "unofficial, outdated translation: the English has changed since",
    "primer": "primer: unofficial and model-written",
    "ruling": "common ruling: unofficial and model-written",
}
_LEVELS = {"competitive": "Competitive REL", "regular": "Regular REL", "all": "every REL"}


def typed_query(words: list[str]) -> str:
    """The arguments as one text. One that looks like an option is a mistyped option."""
    if mistyped := [word for word in words if word.startswith("--") and word[2:3].isalpha()]:
        raise typer.BadParameter(f"there is no option {mistyped[0]}")
    return as_typed(" ".join(words))


@contextmanager
def explaining_a_wait() -> Iterator[None]:
    """Say why the hits are slow to come, if a person is watching."""
    timer = Timer(2, warn, ["Indexing, once after each change to the library..."])
    if sys.stderr.isatty():
        timer.start()
    try:
        yield
    finally:
        timer.cancel()


def paragraph(graph: "RuleGraph", hit: "Hit") -> str:
    """Its heading, whose words it shows, and its snippet with stars around what matched."""
    if hit.kind == "glossary":
        heading = " / ".join(dict.fromkeys([hit.heading, hit.number])) + " (glossary)"
    else:
        heading = f"{hit.rule}  {hit.heading}".rstrip()
    editions = f"{hit.first} to {hit.last}" if hit.first != hit.last else hit.edition
    whose = _whose(graph, hit)
    caution = f"  [{hit.language} {whose}]" if whose else ""
    if hit.kind == "policy":
        editions += f", {_LEVELS[BOOKS[book_of(hit.number)].level]}"
    text = "".join(f"*{piece.text}*" if piece.match else piece.text for piece in hit.snippet)
    return f"{heading}  ({editions}){caution}\n  {text.replace('* *', ' ')}"


def _whose(graph: "RuleGraph", hit: "Hit") -> str:
    """Blank for the rules' own words."""
    from arbitre.policy.crossing import graph_of
    from arbitre.translations import translation_of

    caution = _CAUTIONS.get("ruling" if hit.kind == "ruling" else hit.origin, "")
    if hit.origin in ("translation", "outdated"):
        graph = graph_of(graph, hit.number)
        source = translation_of(graph, hit.edition, hit.number, hit.language).edition
        held = graph.holdings(source or hit.edition)[hit.language]
        return f"{caution} ({held.witnesses[0].credited})"
    if (
        hit.origin == "primer"
        and hit.kind not in ("ruling", "policy")
        and (by := _corrector(graph, hit))
    ):
        return f"primer: unofficial, by {by}"
    return caution


def _corrector(graph: "RuleGraph", hit: "Hit") -> str:
    from arbitre.binding.locating import locate
    from arbitre_corpus.glossary import head_key

    own = graph.corrections
    names = [
        d.by
        for d in own.definitions
        if d.language == hit.language and head_key(d.term) == head_key(hit.number)
    ]
    names += [
        note.by
        for note in own.notes
        if note.language == hit.language
        and (hit.number, True) in locate(graph, note.edition, note.rule, hit.edition)
    ]
    return next(iter(names), "")


def plain(hit: "Hit") -> str:
    """Its snippet, without highlights."""
    return "".join(piece.text for piece in hit.snippet)
