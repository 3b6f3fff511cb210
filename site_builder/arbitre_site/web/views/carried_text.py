"""A text written against one edition, shown on a page of the latest."""

from arbitre.binding.locating import locate
from arbitre.graph import RuleGraph
from arbitre_site.web.views.rich_text import Segment, segments

_CITED = ("reference", "outside", "dangling")


def carried(graph: RuleGraph, text: str, written_for: str) -> list[Segment]:
    """Its citations lead to the rules that they meant, whatever number those have now."""
    is_held = graph.lineage.joins(written_for)
    pieces = segments(text, graph.edition(written_for if is_held else graph.latest).targets)
    return [_today(graph, p, written_for, is_held) if p.kind in _CITED else p for p in pieces]


def _today(graph: RuleGraph, cited: Segment, edition: str, is_held: bool) -> Segment:
    is_there = is_held and cited.kind == "reference"
    if is_there:
        reached = graph.lineage.reach(edition, cited.target, graph.latest)
    else:
        reached = tuple(found.key for found in locate(graph, edition, cited.target, graph.latest))
    if len(reached) == 1:
        now = "" if reached[0] == cited.target else reached[0]
        return cited._replace(kind="reference", target=reached[0], now=now)
    if is_there:
        return cited._replace(edition=edition)
    return cited if is_held else cited._replace(kind="outside", edition=edition)
