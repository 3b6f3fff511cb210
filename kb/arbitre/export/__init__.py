"""The whole graph as the JSON that `docs/export.md` describes."""

from arbitre.export.steps import steps_of
from arbitre.export.texts import texts_of
from arbitre.graph import RuleGraph

FORMAT, VERSION = "arbitre-graph", 1


def export_graph(graph: RuleGraph) -> dict[str, object]:
    """Every text and every link. One library always gives the same value."""
    return {
        "format": FORMAT,
        "version": VERSION,
        **({"document": graph.book.upper()} if graph.book else {}),
        "primer": graph.is_primer,
        "chain": list(graph.lineage.routes.chain),
        **texts_of(graph),
        "steps": steps_of(graph),
    }
