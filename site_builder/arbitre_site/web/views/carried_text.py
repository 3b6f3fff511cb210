"""A text written against one edition, shown on a page of the latest."""

from arbitre.graph import RuleGraph
from arbitre_site.web.views.rich_text import Segment, segments


def carried(graph: RuleGraph, text: str, written_for: str) -> list[Segment]:
    """Its citations lead to the rules that they meant, whatever number those have now."""
    if not graph.lineage.joins(written_for):
        pieces = segments(text, graph.edition(graph.latest).targets)
        cited = ("reference", "dangling")
        return [p._replace(kind="outside") if p.kind in cited else p for p in pieces]
    pieces = segments(text, graph.edition(written_for).targets)
    return [_today(graph, p, written_for) if p.kind == "reference" else p for p in pieces]


def _today(graph: RuleGraph, cited: Segment, edition: str) -> Segment:
    reached = graph.lineage.reach(edition, cited.target, graph.latest)
    if len(reached) != 1:
        return cited._replace(edition=edition)
    return cited._replace(target=reached[0], now="" if reached[0] == cited.target else reached[0])
