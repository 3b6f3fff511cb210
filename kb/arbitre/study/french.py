"""The current, unofficial French that may stand for a rule or a glossary entry on a card."""

from typing import NamedTuple

from arbitre.binding.carrying import renumbered
from arbitre.binding.notes import definitions_in, plain_words_in
from arbitre.graph import RuleGraph
from arbitre.study.cards import Author
from arbitre.translations import Status, translations_in
from arbitre.vocabulary.library_terms import termbase_of
from arbitre_corpus.primer.content import WHOLE_ERA


class French(NamedTuple):
    """A translation or a note."""

    text: str
    examples: tuple[str, ...]
    author: Author


def translated_rules(graph: RuleGraph) -> dict[str, French]:
    """By key in the latest edition. The primer's French is here, as its English is the edition."""
    found = {}
    for key, each in translations_in(graph, graph.latest, "fr").items():
        rule = graph.edition(each.edition, "fr").rules.get(each.keys[0])
        if rule and each.status is Status.CURRENT:
            french = French(rule.text, rule.examples, _translator(graph, each.edition))
            found[key] = _carried(graph, french, each.edition)
    return found


def noted_rules(graph: RuleGraph) -> dict[str, French]:
    """A note written for an earlier wording could teach a wrong ruling."""
    return {
        key: _carried(
            graph,
            French(
                words.note.text["fr"],
                words.note.examples["fr"],
                Author(words.note.corrected_by.get("fr", "")),
            ),
            words.era,
        )
        for key, words in plain_words_in(graph, graph.latest).items()
        if words.status is Status.CURRENT and words.note.text["fr"]
    }


def french_glossary(graph: RuleGraph) -> dict[str, French]:
    """By English head: the translation of this edition's entry, or else its note."""
    found = {
        head: _carried(
            graph,
            French(
                each.definition.text["fr"], (), Author(each.definition.corrected_by.get("fr", ""))
            ),
            WHOLE_ERA,
        )
        for head, each in definitions_in(graph, graph.latest).items()
        if each.status is Status.CURRENT
    }
    if "fr" not in graph.holdings(graph.latest):
        return found
    english, french = (graph.edition(graph.latest, code).document.glossary for code in ("en", "fr"))
    by_head = {entry.term.casefold(): entry for entry in french}
    author = _translator(graph, graph.latest)
    for place, entry in enumerate(english):
        term = termbase_of(graph).term_for(entry.term, "glossary")
        same = french[place] if graph.is_primer else term and by_head.get(term.french.casefold())
        if same:
            found[entry.term] = French(same.definition, (), author)
    return found


def _carried(graph: RuleGraph, french: French, written_for: str) -> French:
    text, *examples = (
        renumbered(graph, each, written_for, graph.latest)
        for each in (french.text, *french.examples)
    )
    return French(text, tuple(examples), french.author)


def _translator(graph: RuleGraph, edition: str) -> Author:
    return Author(graph.holdings(edition)["fr"].witnesses[0].credited, is_translator=True)
