"""Where a rule that the engine cites can be read, if the library has it."""

from functools import lru_cache

from arbitre.engine import LATEST
from arbitre.engine.citing.citations import CITATIONS
from arbitre.graph import RuleGraph
from arbitre_site.web import urls


def links_version(graph: RuleGraph) -> str:
    """While the engine's last edition is the latest, only the cited ones bear on its pages.

    In any other, it runs by the lineage of the English texts.
    """
    cited = {citation.edition for citation in CITATIONS}
    held = [graph.holdings(info.id) for info in graph.editions if info.id in cited]
    followed = graph.latest == LATEST or graph.lineage.version(*graph.lineage.editions)
    return repr((held, graph.is_primer, graph.latest, followed))


@lru_cache(maxsize=4096)
def rule_href(graph: RuleGraph, edition: str, key: str) -> str:
    """From the language's folder. Empty when the site has no page for that rule."""
    if not graph.lineage.joins(edition) or key not in graph.edition(edition).rules:
        return ""
    return urls.rule_page(key) if edition == graph.latest else urls.permanent(edition, key)
