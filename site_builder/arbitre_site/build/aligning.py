"""Aligning every release ahead of need, so that no look-up waits for it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from arbitre.graph import RuleGraph

_STEPS_IN_A_JOB = 12


def alignment_jobs(graph: RuleGraph) -> list[Callable[[], None]]:
    """Jobs that leave the steps of the chain in the cache."""

    def align(steps: Sequence[tuple[str, str]]) -> None:
        for old, new in steps:
            graph.lineage.step(old, new)

    steps = list(pairwise(graph.lineage.routes.chain))
    starts = range(0, len(steps), _STEPS_IN_A_JOB)
    return [partial(align, steps[start : start + _STEPS_IN_A_JOB]) for start in starts]
