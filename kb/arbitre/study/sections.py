"""A section of tournament policy, as a card shows it."""

from arbitre.graph import RuleGraph
from arbitre.policy.notes import renumbered_note, section_notes
from arbitre.study.cards import Author, Text
from arbitre.translations import Status, translation_of
from arbitre_corpus.document import Rule
from arbitre_corpus.primer.policy_notes import french_penalty
from arbitre_corpus.sections import Kind, paragraphs_of, penalty_of


def section_in_both(graph: RuleGraph, key: str) -> Text:
    """The latest text of a section, with its current translation or else its current note."""
    section = graph.edition().rules[key]
    english, found = _body(section), translation_of(graph, graph.latest, key, "fr")
    if found.status is Status.CURRENT:
        credited = graph.holdings(found.edition)["fr"].witnesses[0].credited
        author = Author() if graph.is_primer else Author(credited, is_translator=True)
        return Text(english, _body(graph.edition(found.edition, "fr").rules[found.keys[0]]), author)
    note = section_notes(graph, graph.latest).get(key)
    if note is None or note.status is not Status.CURRENT:
        return Text(english)
    return Text(english, renumbered_note(graph, graph.latest, _body(note.texts["fr"])), Author())


def penalty_in_both(graph: RuleGraph, key: str) -> Text:
    """Blank unless the section is an infraction."""
    penalty = penalty_of(graph.edition().rules[key])
    return Text(penalty, french_penalty(penalty))


def _body(section: Rule) -> str:
    return "\n".join(each.text for each in paragraphs_of(section) if each.kind is not Kind.PENALTY)
