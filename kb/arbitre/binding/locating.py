"""Finding, in any edition, the rule that the engine or the primer was written against."""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from arbitre.graph import RuleGraph
from arbitre.lineage.recorded import matches


class Located(NamedTuple):
    """A rule that a cited one leads to."""

    key: str
    same: bool
    """Its whole wording is the cited rule's."""


# The primer and the engine ask for the same rules, one after the other.
@lru_cache(maxsize=8192)
def locate(graph: RuleGraph, edition: str, key: str, target: str) -> tuple[Located, ...]:
    """What a rule of `edition` is in `target`."""
    lineage = graph.lineage
    if not lineage.joins(target):
        return ()
    there = lineage.fingerprints(target)
    if graph.is_primer:
        # The primer's words are not the rules', so only a citation of that very era counts.
        return (Located(key, same=True),) if edition == target and key in there else ()
    if lineage.joins(edition) and key in (here := lineage.fingerprints(edition)):
        wording, reached = here[key].wording, lineage.reach(edition, key, target)
        if reached or graph.holdings(edition)["en"].whole:
            same = [Located(k, same=True) for k in reached if there[k].wording == wording]
            return tuple(same or [Located(k, same=False) for k in reached])
    twins = _by_wording(graph, edition, target).get(key, [])
    if len(twins) > 1:
        twins = [twin for twin in twins if twin == key]
    return tuple(Located(twin, same=True) for twin in twins)


@cache
def _by_wording(graph: RuleGraph, edition: str, target: str) -> dict[str, list[str]]:
    """For each recorded rule of `edition`, the keys of `target` that have its wording."""
    found = defaultdict(list)
    for key, recorded in matches(edition, graph.lineage.fingerprints(target)).items():
        for cited in {match.key for match in recorded if match.same}:
            found[cited].append(key)
    return dict(found)
