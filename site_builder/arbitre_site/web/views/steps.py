"""A step of lineage as `assets/js/lineage.js` reads it."""

from dataclasses import asdict

from arbitre.lineage.step import Step


def step_json(step: Step) -> dict[str, object]:
    """All that the step says, in a fixed order."""
    return {
        "edges": [[old, new, *changes] for (old, new), changes in step.edges.items()],
        "removed": sorted(step.removed),
        "added": sorted(step.added),
        "unknownAfter": sorted(step.unknown_after),
        "unknownBefore": sorted(step.unknown_before),
        "bridgeAfter": asdict(step.bridge_after),
        "bridgeBefore": asdict(step.bridge_before),
    }
