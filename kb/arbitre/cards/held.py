"""The cards that stand beside a graph's rules."""

from arbitre.graph import RuleGraph
from arbitre_corpus.cards.store import CardStore


def cards_of(graph: RuleGraph) -> CardStore | None:
    """Those of its library, if that has any."""
    store = CardStore(graph.corpus.folder) if graph.corpus.folder else None
    return store if store and store.has_cards() else None


def cards_version(graph: RuleGraph) -> str:
    """Changes whenever they do."""
    store = cards_of(graph)
    return store.version if store else ""
