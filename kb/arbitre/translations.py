"""Carrying a translation of one edition to every other, through lineage."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache, partial

from arbitre.diff.descent import Origins
from arbitre.graph import RuleGraph
from arbitre.lineage.fingerprints import COSMETIC, Fingerprint, compare
from arbitre.text.edition_names import days_between
from arbitre_corpus.numbers import order


class Status(StrEnum):
    """How a translation stands against the English of the edition being read."""

    CURRENT = "current"
    OUTDATED = "outdated"
    MISSING = "missing"


@dataclass(frozen=True, slots=True)
class Translation:
    """The translated rules that stand for one English rule."""

    status: Status
    edition: str = ""
    """The edition that was translated. Its numbers are the ones that the translation cites."""
    keys: tuple[str, ...] = ()
    """Several when rules have been merged since."""


_MISSING = Translation(Status.MISSING)


def translation_of(graph: RuleGraph, edition: str, key: str, language: str) -> Translation:
    """The nearest translation of one rule or title."""
    for source in _nearest_first(graph, edition, language):
        if here := graph.lineage.fingerprints(edition).get(key):
            origins = frozenset(graph.lineage.reach(edition, key, source.edition))
            if (found := source.judge(origins, here, edition)) is not _MISSING:
                return found
    return _MISSING


def translations_in(graph: RuleGraph, edition: str, language: str) -> dict[str, Translation]:
    """The same for every rule and title of an edition, leaving out the missing."""
    found: dict[str, Translation] = {}
    for source in _nearest_first(graph, edition, language):
        origins = source.origins_in(edition)
        for key, here in graph.lineage.fingerprints(edition).items():
            if key in origins and key not in found:
                judged = source.judge(origins[key], here, edition)
                if judged is not _MISSING:
                    found[key] = judged
    return found


def translated_languages(graph: RuleGraph) -> list[str]:
    """Every language held besides English."""
    return sorted({language for info in graph.editions for language in info.languages} - {"en"})


class _Source:
    """One translated edition. What it has worked out for one edition serves the next."""

    def __init__(self, graph: RuleGraph, edition: str, language: str) -> None:
        self.edition, self._lineage = edition, graph.lineage
        english, translated = graph.lineage.fingerprints(edition), graph.edition(edition, language)
        # Where only the translation uses a number twice, one use is a misprint: trust neither.
        self._paired = {
            key: english[key]
            for key in translated.keys
            if key in english and (f"{key}~2" not in translated or f"{key}~2" in english)
        }
        self._along = cache(self._walk)
        self._verdicts: dict[tuple[frozenset[str], Fingerprint], Translation] = {}

    def origins_in(self, edition: str) -> Mapping[str, frozenset[str]]:
        """The keys here that lead to each key of that edition."""
        return self._along(tuple(self._lineage.routes.between(self.edition, edition))).of

    def judge(self, origins: frozenset[str], here: Fingerprint, edition: str) -> Translation:
        """How the translation of `origins` stands against the rule that they have become."""
        if found := self._verdicts.get((origins, here)):
            return found
        keys = tuple(sorted(origins & self._paired.keys(), key=lambda key: (order(key), key)))
        alike = [key for key in keys if self._paired[key][:2] == here[:2]]
        follow = partial(self._lineage.reach, self.edition, to=edition)
        current = [k for k in alike if COSMETIC.issuperset(compare(self._paired[k], here, follow))]
        if current:
            found = Translation(Status.CURRENT, self.edition, (current[0],))
        else:
            found = Translation(Status.OUTDATED, self.edition, keys) if keys else _MISSING
        # Whether other numbers cite the same rules depends on the edition.
        if all(self._paired[key] == here for key in alike):
            self._verdicts[origins, here] = found
        return found

    def _walk(self, route: tuple[str, ...]) -> Origins:
        if len(route) == 1:
            return Origins.starting(self._paired)
        return self._along(route[:-1]).after(self._lineage.step(*route[-2:]))


_source = lru_cache(maxsize=16)(_Source)


def _nearest_first(graph: RuleGraph, edition: str, language: str) -> Iterator[_Source]:
    """Without the English that it renders, a translation can be paired with nothing."""
    if graph.lineage.joins(edition):
        held = [info.id for info in graph.editions if {"en", language} <= set(info.languages)]
        for id_ in sorted(held, key=lambda id_: days_between(id_, edition)):
            yield _source(graph, id_, language)
