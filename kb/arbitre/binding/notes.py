"""Which note of the primer explains a rule of any edition."""

from dataclasses import dataclass

from arbitre.binding.locating import locate
from arbitre.graph import RuleGraph
from arbitre.text.edition_names import days_between
from arbitre_corpus.primer import Note, notes


@dataclass(frozen=True, slots=True)
class PlainWords:
    """A note, with the era whose numbers it cites."""

    note: Note
    era: str


def plain_words_in(graph: RuleGraph, edition: str) -> dict[str, PlainWords]:
    """Notes by rule key. A rule worded otherwise than in a note's era gets none."""
    if graph.is_primer:
        return {}
    cited = [(era, key, note) for note in notes() for era, key in note.rules.items()]
    found: dict[str, PlainWords] = {}
    for era, key, note in sorted(cited, key=lambda item: days_between(item[0], edition)):
        for located in locate(graph, era, key, edition):
            if located.same:
                found.setdefault(located.key, PlainWords(note, era))
    return found
