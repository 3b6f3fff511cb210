"""An estimate of how often judges consult each rule, from what leads to it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import log1p

from arbitre.binding.rulings import rulings_in
from arbitre.diff import Difference
from arbitre.graph import RuleGraph
from arbitre_corpus.numbers import parent_of, section_of

_COMMON_RULINGS, _CITATIONS, _CARD_RULINGS = 3.0, 1.0, 0.25
"""The weight of each signal. Cards' rulings come in thousands, and common rulings in ones."""
_WITH_SUBRULES, _WITH_SECTION = 0.25, 0.1
"""Nothing leads to a new rule yet, so it takes a share of what leads to those around it."""


class Consulted:
    """The signals are those of the latest edition, and lineage brings them to the others."""

    def __init__(self, graph: RuleGraph, card_rulings: Mapping[str, int]) -> None:
        """`card_rulings` counts, for each rule, the rulings on the cards that it governs."""
        self._graph, latest = graph, graph.edition(graph.latest)
        common = Counter(key for found in rulings_in(graph, latest.id) for key in found.keys)
        cited = {key: len(latest.cited_by(key).rules) for key in latest.keys}
        signals = (_COMMON_RULINGS, common), (_CITATIONS, cited), (_CARD_RULINGS, card_rulings)
        self._signals = [(weight, own, _with_those_under(own)) for weight, own in signals]

    def score(self, key: str) -> float:
        """Of a rule or section of the latest edition. It serves to order them, and has no unit."""
        section = section_of(key)
        rule = key if parent_of(key) == section else parent_of(key)
        return sum(
            weight * log1p(own.get(key, 0))
            + weight * _WITH_SUBRULES * log1p(whole[rule] if key != section else 0)
            + weight * _WITH_SECTION * log1p(whole[section])
            for weight, own, whole in self._signals
        )

    def ordered(self, differences: Iterable[Difference], old: str, new: str) -> list[Difference]:
        """These changes to rules, the most consulted first. Equals keep their order."""

        def weight(found: Difference) -> float:
            edition, keys = (new, found.new) if found.new else (old, found.old)
            return max(self._score_in(edition, key) for key in keys)

        return sorted(differences, key=weight, reverse=True)

    def _score_in(self, edition: str, key: str) -> float:
        """A rule that is gone today counts as the nearest that stood over it."""
        lineage = self._graph.lineage
        while section_of(key):
            is_there = key in lineage.fingerprints(edition)
            if is_there and (heirs := lineage.reach(edition, key, self._graph.latest)):
                return max(map(self.score, heirs))
            key = parent_of(key)
        return 0.0


def _with_those_under(counts: Mapping[str, int]) -> Counter[str]:
    whole = Counter[str]()
    for key, count in counts.items():
        while key:
            whole[key] += count
            key = parent_of(key)
    return whole
