"""Where a rule that the engine cites can be read, if the library has it."""

from functools import lru_cache

from arbitre.graph import RuleGraph
from arbitre_site import urls


@lru_cache(maxsize=4096)
def rule_href(graph: RuleGraph, edition: str, key: str) -> str:
    """From the language's folder. Empty when the site has no page for that rule."""
    if not graph.lineage.joins(edition) or key not in graph.edition(edition).rules:
        return ""
    return urls.rule_page(key) if edition == graph.latest else urls.permanent(edition, key)
