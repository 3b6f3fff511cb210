"""The words of the latest edition: its glossary, its keywords, and their French."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from arbitre.binding.notes import definitions_in
from arbitre.edition import Edition
from arbitre.graph import RuleGraph
from arbitre.vocabulary.library_terms import termbase_of
from arbitre.vocabulary.pairing import paired_glossary
from arbitre.vocabulary.termbase.policy import policy_terms
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.language.titles import Title, term_title, title_of
from arbitre_site.web.rendering import File
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views.notes import NoteView, definition_view
from arbitre_site.web.views.rich_text import Segment, segments


@dataclass(frozen=True, slots=True)
class Entry:
    """A glossary entry, with what stands beside its English on a page of one language."""

    title: Title
    definition: list[Segment]
    translation: list[Segment]
    note: NoteView | None


def parts(site: Site) -> Iterator[Part]:
    """These pages read with JavaScript off."""
    yield Part("vocabulary", lambda: (f for t in map(Strings, LANGUAGES) for f in _files(site, t)))


def _files(site: Site, t: Strings) -> Iterator[File]:
    graph, edition = site.graph, site.latest
    entries = _by_initial([(e.title.text(t.language), e) for e in _entries(site, t.language)])
    translation = graph.holdings(edition.id).get(t.language)
    yield site.page(
        t, "glossary.html", "glossary.html", t("words.glossary"),
        letters=entries, source=translation.witnesses[0].credited if translation else "",
    )  # fmt: skip
    keywords = [
        (key, title_of(graph, edition, key))
        for key in edition.rules
        if edition.is_title(key) and "Keyword" in edition.titles.get(key[:3], "")
    ]
    letters = _by_initial([(title.text(t.language), (key, title)) for key, title in keywords])
    yield site.page(t, "keywords.html", "keywords.html", t("words.keywords"), letters=letters)
    defined = {entry.term for entry in edition.document.glossary}
    every = (*termbase_of(graph).entries, *policy_terms())
    for path, first in (("terms.html", "english"), ("terms-fr.html", "french")):
        terms = _by_initial([(getattr(term, first), term) for term in every])
        yield site.page(
            t, path, "terms.html", t("words.terms"), letters=terms, first=first, defined=defined
        )


def _entries(site: Site, language: str) -> Iterator[Entry]:
    graph, edition = site.graph, site.latest
    notes, translated = definitions_in(graph, edition.id), _translated(graph, edition, language)
    for entry in edition.document.glossary:
        title, found = term_title(graph, entry.term), notes.get(entry.term)
        yield Entry(
            title,
            segments(entry.definition, edition.targets),
            segments(translated.get(entry.term, ""), edition.targets),
            definition_view(graph, entry, found, language) if found else None,
        )


def _translated(graph: RuleGraph, edition: Edition, language: str) -> dict[str, str]:
    """Definitions in this language, by English head."""
    if language == "en":
        return {}
    translation = graph.edition(edition.id, language)
    if graph.is_primer:
        # The primer's two glossaries are in one order.
        pairs = zip(edition.document.glossary, translation.document.glossary, strict=True)
        return {english.term: own.definition for english, own in pairs}
    return {
        head: own.definition for head, (_, own) in paired_glossary(edition, translation).items()
    }


def _by_initial(named: list[tuple[str, object]]) -> dict[str, list[object]]:
    letters: dict[str, list[object]] = {}
    for name, item in sorted(((_plain(name), item) for name, item in named), key=lambda p: p[0]):
        letters.setdefault(name[0] if name[:1].isalpha() else "#", []).append(item)
    return letters


def _plain(name: str) -> str:
    decomposed = unicodedata.normalize("NFKD", name.upper().replace("Œ", "OE"))
    return "".join(c for c in decomposed if c.isascii() and (c.isalnum() or c == " ")).strip()
