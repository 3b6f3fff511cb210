"""What the project lays over the English text of an edition."""

from dataclasses import dataclass

from arbitre.binding.code import RuleBinding, bind
from arbitre.binding.notes import PlainWords, plain_words_in
from arbitre.graph import RuleGraph
from arbitre.translations import Translation, translated_languages, translations_in


@dataclass(frozen=True, slots=True)
class Annotations:
    """Each is by rule key, and lists only the rules that have one."""

    translations: dict[str, dict[str, Translation]]
    """By language first."""
    notes: dict[str, PlainWords]
    """A tournament document has its own kind: see `arbitre.policy.notes`."""
    code: dict[str, RuleBinding]


def annotations_of(graph: RuleGraph, edition: str) -> Annotations:
    """Gather them for one edition."""
    translations = {
        language: translations_in(graph, edition, language)
        for language in translated_languages(graph)
    }
    if graph.book:
        return Annotations(translations, {}, {})
    return Annotations(translations, plain_words_in(graph, edition), bind(graph, edition))
