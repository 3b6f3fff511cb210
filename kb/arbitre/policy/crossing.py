"""Where a citation leads in another document, which has editions and numbers of its own."""

from collections import defaultdict
from functools import lru_cache

from arbitre.graph import RuleGraph
from arbitre.policy.shelf import policy_graphs
from arbitre_corpus.numbers import book_of, order


def graph_of(rules: RuleGraph, key: str) -> RuleGraph:
    """The graph that a key belongs to."""
    return policy_graphs(rules).get(book_of(key), rules)


def latest_key(rules: RuleGraph, day: str, cited: str) -> str:
    """What a number cited on that day is in its document's latest edition; else empty."""
    graph = graph_of(rules, cited)
    chain = [] if graph.is_primer else graph.lineage.routes.chain
    then = max((edition for edition in chain if edition <= day), default=graph.latest)
    if not graph.lineage.joins(then) or cited not in graph.lineage.fingerprints(then):
        return ""
    reached = graph.lineage.reach(then, cited, graph.latest)
    return cited if cited in reached else reached[0] if len(reached) == 1 else ""


def meant_by(rules: RuleGraph, edition: str, key: str, cited: str) -> str:
    """The same for what a section of that edition cites.

    Wizards seldom updates a number that points into another document, so such a number is read as
    it stood when the section first cited it.
    """
    graph = graph_of(rules, key)
    if book_of(cited) != graph.book:
        keys: tuple[str, ...] = (key,)
        for earlier in [e for e in reversed(graph.lineage.routes.chain) if e < edition]:
            reached = (k for each in keys for k in graph.lineage.reach(edition, each, earlier))
            if not (keys := tuple(k for k in reached if cited in graph.edition(earlier).cites(k))):
                break
            edition = earlier
    return latest_key(rules, edition, cited)


@lru_cache(maxsize=4)
def cited_by_policy(rules: RuleGraph) -> dict[str, list[str]]:
    """The latest sections that cite each latest rule or section."""
    citing = defaultdict(list)
    for graph in policy_graphs(rules).values():
        edition = graph.edition()
        for key in sorted(edition.rules, key=order):
            meant = (meant_by(rules, edition.id, key, cited) for cited in edition.cites(key))
            for target in dict.fromkeys(meant):
                if target not in ("", key):
                    citing[target].append(key)
    return dict(citing)
