"""The notes of an edition, in both languages, as entries in the place of what they explain."""

from collections.abc import Iterator

from arbitre.binding.carrying import renumbered
from arbitre.binding.notes import definitions_in, plain_words_in
from arbitre.graph import RuleGraph
from arbitre.search.indexing.entries import Entry, standing_for
from arbitre.search.indexing.french import french_headings, french_title
from arbitre.translations import Status
from arbitre.vocabulary.library_terms import termbase_of
from arbitre_corpus.primer.content import LANGUAGES, WHOLE_ERA
from arbitre_corpus.primer.corrected import corrected_notes


def notes_of(
    graph: RuleGraph, edition: str, english: list[Entry], *, is_latest: bool
) -> Iterator[Entry]:
    """Only current notes. Any edition but the latest has only those written for it."""
    if not (is_latest or any(edition in note.rules for note in corrected_notes(graph.corrections))):
        return
    terms, text = termbase_of(graph), graph.edition(edition)
    notes = plain_words_in(graph, edition)
    definitions = definitions_in(graph, edition) if is_latest else {}

    def entry(place: Entry, language: str, words: str, examples: tuple[str, ...] = ()) -> Entry:
        note = place._replace(language=language, text=words, examples="\n".join(examples))
        if language == "fr":
            note = note._replace(
                contexts=french_headings(terms, place, place.contexts),
                names=french_headings(terms, place, place.names),
            )
        return standing_for(note, place, "primer")

    for place in english:
        if place.kind == "glossary":
            if (found := definitions.get(place.number)) and found.status is Status.CURRENT:
                for code, words in found.definition.text.items():
                    yield entry(place, code, renumbered(graph, words, WHOLE_ERA, edition))
        elif plain := notes.get(place.number):
            if plain.status is Status.CURRENT and (is_latest or plain.era == edition):
                for code in filter(plain.note.text.get, LANGUAGES):
                    written = (plain.note.text[code], *plain.note.examples[code])
                    words, *examples = (renumbered(graph, t, plain.era, edition) for t in written)
                    yield entry(place, code, words, tuple(examples))
        elif is_latest and text.is_title(place.number) and (title := french_title(terms, place)):
            yield entry(place, "fr", title)
