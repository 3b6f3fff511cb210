"""The rules and sections at the other end of a reference."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from arbitre.policy.crossing import graph_of
from arbitre.translations import Status
from arbitre_corpus.numbers import book_of
from arbitre_site.language.titles import title_of
from arbitre_site.web.site import Site
from arbitre_site.web.views.first_words import first_words

_OPENING = 110


@dataclass(frozen=True, slots=True)
class Neighbour:
    """One of the latest edition of its document."""

    key: str
    first_words: dict[str, str]
    """In English, and in French where a note for its present wording gives them."""


def neighbours(site: Site, keys: Iterable[str]) -> list[Neighbour]:
    """`site` is that of the rules."""
    return [
        Neighbour(key, {code: first_words(text, _OPENING) for code, text in _texts(site, key)})
        for key in keys
    ]


def _texts(site: Site, key: str) -> Iterator[tuple[str, str]]:
    graph = graph_of(site.graph, key)
    edition = graph.edition(graph.latest)
    if book_of(key) or edition.is_title(key):
        title = title_of(graph, edition, key)
        yield from (("en", title.english), ("fr", title.french))
        return
    yield "en", edition.text_of(key)
    words = site.annotations.notes.get(key)
    if graph.is_primer:
        yield "fr", graph.edition(edition.id, "fr").text_of(key)
    elif words and words.status is Status.CURRENT:
        yield "fr", words.note.text["fr"]
