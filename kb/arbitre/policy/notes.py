"""Which note explains a section of any edition."""

from dataclasses import dataclass
from functools import cache, lru_cache

from arbitre.binding.locating import Located, locate
from arbitre.graph import RuleGraph
from arbitre.lineage.recorded import rows_of
from arbitre.policy.shelf import policy_graphs
from arbitre.references.policy import sections_and_rules
from arbitre.text.wording import wording_of
from arbitre.translations import Status
from arbitre_corpus.document import Rule
from arbitre_corpus.numbers import book_of
from arbitre_corpus.primer.content import LANGUAGES
from arbitre_corpus.primer.policy_notes import policy_notes


@dataclass(frozen=True, slots=True)
class SectionNote:
    """A note, with the edition and the key that it was written for."""

    era: str
    key: str
    texts: dict[str, Rule]
    """By language."""
    status: Status
    """Outdated when the section has been reworded since."""


@lru_cache(maxsize=8)
def section_notes(graph: RuleGraph, edition: str) -> dict[str, SectionNote]:
    """By key. As with the rules, a note never explains a wording older than its own."""
    if not graph.lineage.joins(edition):
        return {}
    documents = [policy_notes(graph.book, language) for language in LANGUAGES]
    era = documents[0].edition
    found: dict[str, SectionNote] = {}
    for notes in zip(*(document.rules for document in documents), strict=True):
        written_for, texts = notes[0].key, dict(zip(LANGUAGES, notes, strict=True))
        for key, same in _places(graph, era, written_for, edition):
            if same or (edition > era and key not in found):
                status = Status.CURRENT if same else Status.OUTDATED
                found[key] = SectionNote(era, written_for, texts, status)
    return found


def meant_by_note(graph: RuleGraph, edition: str, cited: str) -> str:
    """What a note's citation is in this edition, or in another document's latest; else empty."""
    if book_of(cited) != graph.book:
        graph = policy_graphs(graph)[book_of(cited)]
        edition = graph.latest
    if not graph.lineage.joins(edition):
        return ""
    places = _places(graph, policy_notes(graph.book, "en").edition, cited, edition)
    return places[0].key if len(places) == 1 else ""


def renumbered_note(graph: RuleGraph, edition: str, text: str) -> str:
    """A section with no single successor keeps its number, followed by the edition that had it."""
    for cited in reversed(sections_and_rules(text, graph.book)):
        if (now := meant_by_note(graph, edition, cited.first)) != cited.first:
            era = policy_notes(book_of(cited.first), "en").edition
            text = text[: cited.start] + (now or f"{cited.first} ({era})") + text[cited.end :]
    return text


def french_title(book: str, section: Rule) -> str:
    """That of the note on a section of the same English title, in whichever edition."""
    notes = policy_notes(book, "fr")
    marks, title = _recorded(book, notes.edition), wording_of(section.title)
    named = {note.key: note.title for note in notes.rules if marks[note.key][1] == title}
    return named.get(section.key) or next(iter(named.values()), "")


def _places(graph: RuleGraph, era: str, key: str, edition: str) -> tuple[Located, ...]:
    if graph.lineage.joins(era) and (era == edition or graph.holdings(era)["en"].whole):
        return locate(graph, era, key, edition) if key in graph.edition(era) else ()
    # Without the edition that it was written for, a note knows its section's wording and title.
    wording, title = _recorded(graph.book, era)[key]
    prints, sections = graph.lineage.fingerprints(edition), graph.edition(edition).rules
    same = [Located(k, same=True) for k in sections if prints[k].wording == wording]
    named = [Located(k, same=False) for k, s in sections.items() if wording_of(s.title) == title]
    found = same or named
    return tuple(found if len(found) == 1 else (each for each in found if each.key == key))


@cache
def _recorded(book: str, era: str) -> dict[str, list[str]]:
    return {key: marks for key, *marks in rows_of("wordings", f"{book}-{era}")}
