"""The latest tournament documents as entries: their text, translations, notes and calls."""

import re
from collections.abc import Iterator
from functools import cache

from arbitre.graph import RuleGraph
from arbitre.policy.notes import french_title, meant_by_note, renumbered_note, section_notes
from arbitre.policy.shelf import policy_graphs
from arbitre.search.indexing.entries import Entry
from arbitre.search.settings import rows_of
from arbitre.translations import Status, translated_languages, translations_in
from arbitre_corpus.document import Rule
from arbitre_corpus.numbers import book_of
from arbitre_corpus.primer.content import LANGUAGES
from arbitre_corpus.sections import PART_HEADINGS, Kind, paragraphs_of

# A call is most often about an infraction, and seldom about a chapter's opening or a list of edits.
_SECTION, _INFRACTION, _CHAPTER, _ABOUT_THE_DOCUMENT = 100, 110, 85, 50
_OF_THE_DOCUMENT = re.compile("Introduction|Changes [Ff]rom|Quick Reference|Resources")
# These sections list cards and sets, whose names alone do not make a question one of policy.
_OF_A_FORMAT = re.compile("Format Deck Construction")
_SHORTEST_PASSAGE = 120
_CONTEXTS = {
    "ipg": {"en": "IPG Competitive", "fr": "IPG Compétitif"},
    "jar": {"en": "JAR Regular FNM Prerelease", "fr": "JAR Régulier FNM avant-première"},
    "mtr": {"en": "MTR", "fr": "MTR"},
}
_BANNED = {"en": "banned legal", "fr": "bannie interdite légale"}


def policy_entries(rules: RuleGraph) -> Iterator[Entry]:
    """A section is long, so each of its paragraphs is a passage."""
    for graph in policy_graphs(rules).values():
        places = {key: _place(graph, section) for key, section in graph.edition().rules.items()}
        for key, language, origin, section in _texts(graph):
            place = _in_language(places[key], language)._replace(origin=origin)
            for text in _passages(section):
                is_note = origin == "primer"
                yield place._replace(
                    text=renumbered_note(graph, graph.latest, text) if is_note else text
                )
        for written_for, *calls in _calls():
            if book_of(written_for) == graph.book and (
                key := meant_by_note(graph, graph.latest, written_for)
            ):
                for language, text in zip(LANGUAGES, calls, strict=True):
                    yield _in_language(places[key], language)._replace(text=text, kind="call")


@cache
def _calls() -> list[list[str]]:
    return rows_of("calls")


def _place(graph: RuleGraph, section: Rule) -> Entry:
    weight = _INFRACTION if Kind.PENALTY in section.kinds else _SECTION
    if graph.edition().children(section.key):
        weight = _CHAPTER
    if _OF_THE_DOCUMENT.search(section.title):
        weight = _ABOUT_THE_DOCUMENT
    french = (
        graph.edition(graph.latest, "fr").name_of(section.key)
        if graph.is_primer
        else french_title(graph.book, section)
    )
    return Entry(
        "", (), (), "", "", "policy", section.key, section.title, section.key, "original", weight,
        section.key, bool(_OF_A_FORMAT.search(section.title)), french,
    )  # fmt: skip


def _in_language(place: Entry, language: str) -> Entry:
    title = {"en": place.title, "fr": place.french_title}.get(language, "")
    family, _, name = title.rpartition(" — ")
    banned = _BANNED.get(language) if place.is_niche else ""
    contexts = (_CONTEXTS[book_of(place.number)].get(language), family, banned)
    return place._replace(language=language, contexts=tuple(filter(None, contexts)), names=(name,))


def _texts(graph: RuleGraph) -> Iterator[tuple[str, str, str, Rule]]:
    """Key, language, origin and text. An outdated note is not searched."""
    latest = graph.edition()
    for key, note in section_notes(graph, latest.id).items():
        if note.status is Status.CURRENT:
            yield from ((key, language, "primer", text) for language, text in note.texts.items())
    if graph.is_primer:
        return
    yield from ((key, "en", "original", section) for key, section in latest.rules.items())
    for language in translated_languages(graph):
        for key, found in translations_in(graph, latest.id, language).items():
            origin = "translation" if found.status is Status.CURRENT else "outdated"
            sections = graph.edition(found.edition, language).rules
            yield from ((key, language, origin, sections[each]) for each in found.keys)


def _passages(section: Rule) -> list[str]:
    """A short paragraph, such as an item of a list, goes with those that follow it."""
    passages = [""]
    for paragraph in paragraphs_of(section):
        if paragraph.kind not in (*PART_HEADINGS, Kind.PENALTY):
            if len(passages[-1]) >= _SHORTEST_PASSAGE:
                passages.append("")
            passages[-1] = f"{passages[-1]}\n{paragraph.text}".lstrip()
    return passages if passages[0] else [section.title]
