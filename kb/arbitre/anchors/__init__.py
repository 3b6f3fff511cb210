"""Finding, in any edition, the rule that the engine or the primer was written against.

The library may lack the edition that they cite, so `wordings/` records a name for the wording
of each of its rules. `tools/record_wordings.py` writes those files.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from arbitre.fingerprints import Fingerprint
from arbitre.graph import RuleGraph
from arbitre.wording import WORDING_LENGTH
from arbitre_corpus.numbers import section_of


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
    twins = _by_wording(graph, edition, target).get(recorded(edition).get(key, ""), [])
    if len(twins) > 1:
        twins = [twin for twin in twins if twin == key]
    return tuple(Located(twin, same=True) for twin in twins)


def wording_in_context(fingerprints: Mapping[str, Fingerprint], key: str) -> str:
    """The wording with its section's title, since several sections share some boilerplate."""
    title = fingerprints.get(section_of(key))
    return fingerprints[key].wording + (title.wording[:4] if title else "")


@cache
def recorded(edition: str) -> dict[str, str]:
    """The recorded wording of each rule of a citable edition."""
    path = files("arbitre.anchors").joinpath("wordings", f"{edition}.tsv")
    lines = path.read_text("utf-8").splitlines() if path.is_file() else []
    return dict(line.split("\t") for line in lines)


@cache
def _by_wording(graph: RuleGraph, edition: str, target: str) -> dict[str, list[str]]:
    """The keys of `target` that may have a wording recorded for `edition`."""
    fingerprints = graph.lineage.fingerprints(target)
    bare = {wording[:WORDING_LENGTH] for wording in recorded(edition).values()}
    found = defaultdict(list)
    for key in [key for key, each in fingerprints.items() if each.wording in bare]:
        found[wording_in_context(fingerprints, key)].append(key)
    return dict(found)
