"""Which note explains a rule or a glossary entry of any edition."""

from dataclasses import dataclass
from functools import lru_cache

from arbitre.binding.locating import locate
from arbitre.graph import RuleGraph
from arbitre.lineage.recorded import recorded
from arbitre.text.edition_names import age_order, days_between, is_dated
from arbitre.text.wording import wording_of
from arbitre.translations import Status
from arbitre_corpus.glossary import head_key
from arbitre_corpus.primer.content import WHOLE_ERA, Definition, Note
from arbitre_corpus.primer.corrected import corrected_definitions, corrected_notes

GLOSSARY_TABLE = f"{WHOLE_ERA}-glossary"
"""The recorded wordings of the glossary that the definitions explain."""


@dataclass(frozen=True, slots=True)
class PlainWords:
    """A note, with the era that it was written for, whose numbers it cites."""

    note: Note
    era: str
    status: Status = Status.CURRENT
    """Outdated when the rule has been reworded since."""

    @property
    def key(self) -> str:
        """The rule that it was written for."""
        return self.note.rules[self.era]


@dataclass(frozen=True, slots=True)
class PlainDefinition:
    """The note of a glossary entry, written for `WHOLE_ERA`."""

    definition: Definition
    status: Status


@lru_cache(maxsize=4)
def plain_words_in(graph: RuleGraph, edition: str) -> dict[str, PlainWords]:
    """Notes by rule key: one for this very wording, or else the latest for an earlier one.

    A note never explains a wording older than its own. A title has none, and nor has the primer.
    """
    if graph.is_primer or not graph.lineage.joins(edition):
        return {}
    every = corrected_notes(graph.corrections)
    eras = sorted({era for note in every for era in note.rules}, key=age_order, reverse=True)
    current: dict[str, PlainWords] = {}
    outdated: dict[str, PlainWords] = {}
    for era in sorted(eras, key=lambda era: days_between(era, edition)):
        is_earlier = is_dated(era) and is_dated(edition) and era < edition
        for note in (note for note in every if era in note.rules):
            for key, same in locate(graph, era, note.rules[era], edition):
                if same:
                    _keep_nearest(current, key, PlainWords(note, era))
                elif is_earlier:
                    _keep_nearest(outdated, key, PlainWords(note, era, Status.OUTDATED))
    text = graph.edition(edition)
    return {key: words for key, words in (outdated | current).items() if not text.is_title(key)}


def _keep_nearest(found: dict[str, PlainWords], key: str, words: PlainWords) -> None:
    """Eras come nearest first, but a person's correction comes before any of our notes."""
    if key not in found or (words.note.corrected_by and not found[key].note.corrected_by):
        found[key] = words


def definitions_in(graph: RuleGraph, edition: str) -> dict[str, PlainDefinition]:
    """The same for the glossary, by head."""
    if graph.is_primer:
        return {}
    written = {
        head_key(definition.term["en"]): definition
        for definition in corrected_definitions(graph.corrections)
        if WHOLE_ERA in definition.rules
    }
    found = {}
    for entry in graph.edition(edition).document.glossary:
        head = head_key(entry.term)
        if head in written and (wording := recorded(GLOSSARY_TABLE).get(head)):
            if wording == wording_of(entry.definition):
                found[entry.term] = PlainDefinition(written[head], Status.CURRENT)
            elif is_dated(edition) and edition > WHOLE_ERA:
                found[entry.term] = PlainDefinition(written[head], Status.OUTDATED)
    return found
