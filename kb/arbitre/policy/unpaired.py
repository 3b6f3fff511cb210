"""Translations whose English edition the library lacks, and that lineage therefore cannot carry."""

from dataclasses import dataclass
from functools import lru_cache

from arbitre.graph import RuleGraph
from arbitre_corpus.document import Rule
from arbitre_corpus.holdings import Holding
from arbitre_corpus.library import Library


@dataclass(frozen=True, slots=True)
class Unpaired:
    """A translated section, found by its number alone. Nothing says that it is current."""

    edition: str
    language: str
    credit: str
    section: Rule


def unpaired_sections(graph: RuleGraph, key: str) -> list[Unpaired]:
    """For each language, the section of this number in the newest such translation."""
    return [
        Unpaired(held.edition, held.language, held.witnesses[0].credited, sections[key])
        for held, sections in _newest(graph)
        if key in sections
    ]


@lru_cache(maxsize=8)
def unpaired_holdings(graph: RuleGraph) -> tuple[Holding, ...]:
    """Oldest first. The notes may stand in for the document, so the library itself is asked."""
    held = Library(graph.corpus.folder, graph.book).holdings()
    in_english = {each.edition for each in held if each.language == "en"}
    found = (each for each in held if each.edition not in in_english)
    return tuple(sorted(found, key=lambda each: (each.edition, each.language)))


@lru_cache(maxsize=8)
def _newest(graph: RuleGraph) -> list[tuple[Holding, dict[str, Rule]]]:
    library = Library(graph.corpus.folder, graph.book)
    newest = {each.language: each for each in unpaired_holdings(graph)}
    return [
        (each, {rule.key: rule for rule in library.document(each.edition, language).rules})
        for language, each in newest.items()
    ]
