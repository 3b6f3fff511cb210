"""The graphs of the tournament documents that stand beside a graph of the rules."""

from functools import lru_cache

from arbitre.graph import RuleGraph, open_graph
from arbitre.policy.unpaired import unpaired_holdings
from arbitre_corpus.books import BOOKS
from arbitre_corpus.cache import digest_of


@lru_cache(maxsize=4)
def policy_graphs(rules: RuleGraph) -> dict[str, RuleGraph]:
    """By the code of their book. The notes stand in for one that the library lacks."""
    return {book: open_graph(rules.corpus.folder, document=book) for book in BOOKS}


def policy_version(rules: RuleGraph) -> str:
    """Changes whenever any of them could."""
    graphs = policy_graphs(rules).values()
    return digest_of(*(graph.version + repr(unpaired_holdings(graph)) for graph in graphs))
