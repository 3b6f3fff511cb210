"""The permanent page of each edition, whose rules the browser draws from `data/`."""

from collections.abc import Iterator
from functools import partial

from arbitre.text import typed_numbers
from arbitre.text.missing_releases import gaps_of
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.web import urls
from arbitre_site.web.outline import outline_of
from arbitre_site.web.rendering import File, Page
from arbitre_site.web.site import Part, Site


def parts(site: Site) -> Iterator[Part]:
    """A static page for each section of every edition would pass the limits of free hosts."""
    terms = site.graph.corrections.terms
    for info in site.graph.editions:
        version = repr((site.graph.holdings(info.id), site.frame(info.id), terms))
        yield Part(f"edition {info.id}", partial(_readers, site, info.id), version)
    yield Part("editions", lambda: (file for book in site.books for file in _lists(book)))
    yield Part("bookmarks", lambda: _bookmarks(site))


def _readers(site: Site, edition: str) -> Iterator[File]:
    language, held = next(iter(site.graph.holdings(edition).items()))
    context = {
        "outline": outline_of(site.graph, site.graph.edition(edition, language)),
        "whole": held.whole,
        "pattern": typed_numbers.TYPED.pattern,
        "has_glossary": bool(site.graph.edition(edition, language).document.glossary),
    }
    for t in map(Strings, LANGUAGES):
        title, frame = t.edition(edition), site.frame(edition)
        yield Page(
            t.language, urls.permanent(edition), "reader.html", title, frame, context
        ).render()


def _lists(site: Site) -> Iterator[File]:
    graph = site.graph
    newest_first = graph.editions[::-1]
    gaps = {} if graph.is_primer else gaps_of([info.id for info in graph.editions], graph.book)
    for t in map(Strings, LANGUAGES):
        yield site.page(
            t,
            f"{site.folder}editions.html",
            "editions.html",
            t("frame.editions"),
            editions=newest_first,
            gaps=gaps,
        )


def _bookmarks(site: Site) -> Iterator[File]:
    for t in map(Strings, LANGUAGES):
        yield site.page(t, "bookmarks.html", "bookmarks.html", t("frame.bookmarks"))
