"""The words of the latest edition: its glossary, its keywords, and their French."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from arbitre.vocabulary import termbase
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.language.titles import Title, term_title, title_of
from arbitre_site.web.rendering import File
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views.rich_text import Segment, segments


@dataclass(frozen=True, slots=True)
class Entry:
    """A glossary entry. Its definition is in English unless the library has it in French."""

    title: Title
    definition: list[Segment]
    language: str


def parts(site: Site) -> Iterator[Part]:
    """These pages read with JavaScript off."""
    yield Part("vocabulary", lambda: (f for t in map(Strings, LANGUAGES) for f in _files(site, t)))


def _files(site: Site, t: Strings) -> Iterator[File]:
    graph, edition = site.graph, site.latest
    entries = _by_initial([(e.title.text(t.language), e) for e in _entries(site, t.language)])
    yield site.page(t, "glossary.html", "glossary.html", t("words.glossary"), letters=entries)
    keywords = [
        (key, title_of(graph, edition, key))
        for key in edition.rules
        if edition.is_title(key) and "Keyword" in edition.titles.get(key[:3], "")
    ]
    letters = _by_initial([(title.text(t.language), (key, title)) for key, title in keywords])
    yield site.page(t, "keywords.html", "keywords.html", t("words.keywords"), letters=letters)
    defined = {entry.term for entry in edition.document.glossary}
    for path, first in (("terms.html", "english"), ("terms-fr.html", "french")):
        terms = _by_initial([(getattr(term, first), term) for term in termbase.entries()])
        yield site.page(
            t, path, "terms.html", t("words.terms"), letters=terms, first=first, defined=defined
        )


def _entries(site: Site, language: str) -> list[Entry]:
    translated = site.graph.edition(site.latest.id, language).document.glossary
    definitions = {entry.term.casefold(): entry.definition for entry in translated}
    entries = []
    for entry in site.latest.document.glossary:
        title = term_title(site.graph, entry.term)
        own = definitions.get(title.text(language).casefold())
        text = segments(own or entry.definition, site.latest.targets)
        entries.append(Entry(title, text, language if own else "en"))
    return entries


def _by_initial(named: list[tuple[str, object]]) -> dict[str, list[object]]:
    letters: dict[str, list[object]] = {}
    for name, item in sorted(((_plain(name), item) for name, item in named), key=lambda p: p[0]):
        letters.setdefault(name[0] if name[:1].isalpha() else "#", []).append(item)
    return letters


def _plain(name: str) -> str:
    decomposed = unicodedata.normalize("NFKD", name.upper().replace("Œ", "OE"))
    return "".join(c for c in decomposed if c.isascii() and (c.isalnum() or c == " ")).strip()
