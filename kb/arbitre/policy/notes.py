"""Which note explains a section of any edition."""

from dataclasses import dataclass
from functools import lru_cache

from arbitre.binding.locating import Located, locate
from arbitre.graph import RuleGraph
from arbitre.lineage.recorded import rows_of
from arbitre.text.wording import wording_of
from arbitre.translations import Status
from arbitre_corpus.document import Rule
from arbitre_corpus.primer.content import LANGUAGES
from arbitre_corpus.primer.policy_notes import policy_notes


@dataclass(frozen=True, slots=True)
class SectionNote:
    """A note, with the edition and the key that it was written for."""

    edition: str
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


def _recorded(book: str, era: str) -> dict[str, list[str]]:
    return {key: marks for key, *marks in rows_of("wordings", f"{book}-{era}")}
