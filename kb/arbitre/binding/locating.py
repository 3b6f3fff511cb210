"""Finding, in any edition, the rule that the engine or the primer was written against."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from arbitre.graph import RuleGraph
from arbitre.lineage.recorded import LAST_RECORDED, REVISED, matches, recorded, rows_of
from arbitre.lineage.recorded.placing import known_rules, moved_rules, reworded_rules
from arbitre.lineage.recorded.sketching import recorded_sketches
from arbitre.text.edition_names import age_order


class Located(NamedTuple):
    """A rule that a cited one leads to."""

    key: str
    same: bool
    """Its whole wording is the cited rule's."""


# The primer and the engine ask for the same rules, one after the other.
@lru_cache(maxsize=8192)
def locate(graph: RuleGraph, edition: str, key: str, target: str) -> tuple[Located, ...]:
    """What a rule of `edition` is in `target`, whether or not the library holds `edition`."""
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
    return _by_record(graph, edition, target).get(key, ())


@lru_cache(maxsize=64)
def _by_record(graph: RuleGraph, edition: str, target: str) -> dict[str, tuple[Located, ...]]:
    """For each recorded rule of `edition`, the rules of `target` that have a wording of its."""
    there, own = graph.lineage.fingerprints(target), recorded(edition)
    found: dict[str, dict[str, bool]] = defaultdict(dict)
    table = REVISED.get(edition, edition)
    for key, owners in matches(table, there, _former_marks(graph, target)).items():
        # A chapter has no title above it, so it would pass for a section of the same name.
        for owner in (each for each in owners if (len(each.key) == 1) == (len(key) == 1)):
            found[owner.key][key] = found[owner.key].get(key, False) or owner.exact
    located = {}
    for cited, is_exact in found.items():
        same = [key for key in is_exact if own.get(cited, "").startswith(there[key].wording)]
        keys = same or list(is_exact)
        # Rules of one section can share a wording. Then their rank or their number tells.
        if len({there[key].wording for key in keys}) < len(keys):
            keys = [key for key in keys if is_exact[key]] or [key for key in keys if key == cited]
        located[cited] = tuple(Located(key, bool(same)) for key in keys)
    return located


@lru_cache(maxsize=8)
def _former_marks(graph: RuleGraph, target: str) -> dict[str, str]:
    """The last recorded mark of each rule that has been reworded or moved since."""
    if age_order(target) <= age_order(LAST_RECORDED):
        return {}
    there, sketches = graph.lineage.fingerprints(target), recorded_sketches(LAST_RECORDED)
    known = known_rules(LAST_RECORDED, there)
    placed = moved_rules(LAST_RECORDED, there, known)
    placed |= reworded_rules(graph.edition(target).texts, known | placed, sketches)
    marks = {key: own for key, own, *_ in rows_of("wordings", LAST_RECORDED)}
    return {key: marks[name] for key, name in placed.items()}
