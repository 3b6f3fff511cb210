"""The runs of editions over which each entry stands unchanged."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any, NamedTuple

from arbitre.graph import RuleGraph
from arbitre.search.index import POLICY
from arbitre.search.indexing.entries import Entry
from arbitre.search.indexing.gathering import gather
from arbitre.search.indexing.policy import policy_entries
from arbitre.search.versions import version_of


class Run(NamedTuple):
    """An entry, with the ranks of its first and last edition."""

    entry: Entry
    first: int
    last: int


def runs_of_edition(graph: RuleGraph, edition: str) -> list[Run]:
    """One edition alone, or the tournament documents."""
    if edition == POLICY:
        return [Run(entry, 0, 0) for entry in dict.fromkeys(policy_entries(graph))]
    entries = gather(graph, edition, is_latest=edition == graph.latest)
    return [Run(entry, 0, 0) for entry in entries]


def runs_of_history(graph: RuleGraph) -> list[Run]:
    """Every edition. What each one changed is cached, so a new one is the only one read."""
    editions = [info.id for info in graph.editions]

    @lru_cache(maxsize=2)
    def entries(edition: str) -> list[Entry]:
        return gather(graph, edition, is_latest=False) if edition else []

    runs: list[Run] = []
    standing: list[Run] = []
    for rank, (before, edition) in enumerate(pairwise(["", *editions])):
        rows = graph.corpus.cache.remember(
            f"search/changes/{edition}",
            version_of(graph, {before, edition}),
            partial(_changes, entries, before, edition),
        )
        kept = {row for row in rows if isinstance(row, int)}
        runs += (run._replace(last=rank - 1) for at, run in enumerate(standing) if at not in kept)
        standing = [
            standing[row] if isinstance(row, int) else Run(_entry(*row), rank, len(editions) - 1)
            for row in rows
        ]
    return runs + standing


def _changes(entries: Callable[[str], list[Entry]], before: str, edition: str) -> list[int | Entry]:
    """The edition's entries, each replaced by its rank in the edition before if it has one."""
    ranks = {entry: rank for rank, entry in enumerate(entries(before))}
    return [ranks.pop(entry, entry) for entry in entries(edition)]


def _entry(language: str, contexts: list[str], names: list[str], *rest: Any) -> Entry:
    return Entry(language, tuple(contexts), tuple(names), *rest)
