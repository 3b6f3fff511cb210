"""The links between editions, as the export gives them."""

from itertools import pairwise

from arbitre.graph import RuleGraph
from arbitre.lineage.reasons import reason_for
from arbitre.lineage.store import Lineage
from arbitre.text.edition_names import age_order


def steps_of(graph: RuleGraph) -> list[dict[str, object]]:
    """Every step that some route takes."""
    return [_step(graph, *pair) for pair in _neighbours(graph.lineage)]


def _neighbours(lineage: Lineage) -> list[tuple[str, str]]:
    """Older edition first."""
    chain = lineage.routes.chain if lineage.routes.passable else ()
    found = set(pairwise(chain))
    for aside in set(lineage.editions).difference(chain):
        for other in lineage.editions:
            found.update(pairwise(lineage.routes.between(aside, other)))
    forward = {(min(pair, key=age_order), max(pair, key=age_order)) for pair in found}
    return sorted(forward, key=lambda pair: (age_order(pair[1]), age_order(pair[0])))


def _step(graph: RuleGraph, start: str, end: str) -> dict[str, object]:
    step = graph.lineage.step(start, end)

    def why(old: str, new: str = "") -> dict[str, object]:
        reason = reason_for(graph.lineage, start, old, end, new)
        return {"reason": dict(reason), "model_labelled": reason.model_labelled} if reason else {}

    links = [
        {"old": old, "new": new, "changes": list(map(str, changes)), **why(old, new)}
        for (old, new), changes in step.edges.items()
    ]
    removals = [{"old": old, **stated} for old in sorted(step.removed) if (stated := why(old))]
    return {
        "old": start,
        "new": end,
        "links": links,
        "removed": sorted(step.removed),
        **({"removals": removals} if removals else {}),
        "added": sorted(step.added),
        "unknown_after": sorted(step.unknown_after),
        "unknown_before": sorted(step.unknown_before),
        "returns": [
            {"old": old, "edition": step.bridge_after.edition, "new": list(new)}
            for old, new in step.bridge_after.keys.items()
        ],
    }
