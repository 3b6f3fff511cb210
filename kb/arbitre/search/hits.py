"""Answering a query from a library."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from arbitre.graph import RuleGraph
from arbitre.search.answers import Leads
from arbitre.search.index import POLICY, Scope
from arbitre.search.policy import sections_for
from arbitre.search.ranking import ranked
from arbitre.search.showing import Ranked
from arbitre.search.snippets import Piece, snippet
from arbitre.search.whoosh_store import open_store
from arbitre.text.typed_numbers import typed_number
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.numbers import book_of


@dataclass(frozen=True, slots=True)
class Hit:
    """One answer to a query."""

    kind: str
    """`rule`, `glossary`, `primer` (a note), `ruling` (a common ruling) or `policy`."""
    number: str
    """The key of a rule or section, or a glossary head. For a ruling, its main rule."""
    edition: str
    title: str
    """The section or keyword that it sits under, in English.

    For a ruling it is the question, and the snippet is the whole answer.
    """
    rule: str
    """As `number`, but for a glossary entry the first rule that it cites, if any."""
    language: str
    origin: str
    """Whose words the snippet is: `original`, `translation`, `outdated` (translation), `primer`."""
    snippet: tuple[Piece, ...]
    first: str | None
    last: str | None
    """In a search of all history, the first and last edition with this wording."""
    heading: str
    """The title to show: in French if that is the language asked for."""
    ruling: str = ""
    """The id of a common ruling."""


def search(
    graph: RuleGraph,
    query: str,
    *,
    language: str | None = None,
    edition: str = "latest",
    section: str = "",
    history: bool = False,
    limit: int = 10,
    policy: bool = False,
) -> list[Hit]:
    """The best answers first. `language` is a hint: the query's own words come before it.

    Sections of policy must be asked for, since callers look each hit up in an edition of the rules.
    """
    within = typed_number(section) if section.strip() else ""
    if within is None:
        raise ArbitreError(f"{section!r} is not the number of a chapter, section or rule.")
    edition = graph.resolve(edition)
    scope = scope_of(graph, None if history else edition)
    text, hint = query_text(scope, query), hint_of(language)
    hits = hits_of(scope, text, hint, within, limit, Leads())
    if not policy or within or history or edition != graph.latest:
        return hits
    return with_policy(graph, text, hint, hits)[:limit]


def with_policy(graph: RuleGraph, text: str, hint: str | None, hits: list[Hit]) -> list[Hit]:
    """Hits of the latest rules, with those of the tournament documents in their place."""
    if typed_number(text):
        return hits
    policy = scope_of(graph, POLICY)
    found, after, is_all = sections_for(scope_of(graph, graph.latest), policy, text, hint)
    sections = [_hit(policy, each, hint) for each in found]
    if is_all:
        return sections
    merged = list(hits)
    for rank, section in enumerate(sections):
        merged.insert(after[rank] + rank, section)
    return merged


def query_text(scope: Scope, query: str) -> str:
    """A query with its letters in their usual form. One that is too long is refused."""
    if len(query) > (longest := scope.weights["longest_query"]):
        raise ArbitreError(f"A query may be at most {longest} characters long.")
    return unicodedata.normalize("NFKC", query)[:longest]


def hint_of(language: str | None) -> str | None:
    """`fr` for `fr-CA`."""
    return language and language[:2].lower()


def hits_of(
    scope: Scope, text: str, hint: str | None, section: str, limit: int, leads: Leads
) -> list[Hit]:
    """One for each rule, entry or ruling."""
    hits: dict[str, Hit] = {}
    for found in ranked(scope, text, hint, section, leads):
        if len(hits) >= limit:
            break
        if (key := scope.identity(found.place)) not in hits:
            hits[key] = _hit(scope, found, hint)
    return list(hits.values())


@lru_cache(maxsize=4)
def scope_of(graph: RuleGraph, edition: str | None) -> Scope:
    """An edition by its id, `POLICY`, or with None all history."""
    return Scope(open_store(graph, edition), edition)


def _hit(scope: Scope, found: Ranked, hint: str | None) -> Hit:
    place, editions = found.place, scope.editions
    span = [editions[at] for at in scope.wordings[place.wording]] if scope.history else [None, None]
    ruling = place.number if place.kind == "ruling" else ""
    title = scope.store.text(place.passage).partition("\n")[0] if ruling else place.title
    return Hit(
        place.kind,
        place.rule if ruling else place.number,
        scope.books.get(book_of(place.number)) or scope.edition or editions[place.last],
        title,
        place.rule,
        scope.shapes[place.passage].language,
        place.origin,
        snippet(scope, place, found.positions),
        span[0],
        span[1],
        (hint == "fr" and not ruling and place.french_title) or title,
        ruling,
    )
