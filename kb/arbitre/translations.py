"""Carrying a translation of one edition to every other, through lineage."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from arbitre.edition_names import days_between
from arbitre.fingerprints import COSMETIC, compare
from arbitre.graph import RuleGraph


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


def translation_of(graph: RuleGraph, edition: str, key: str, language: str) -> Translation:
    """The nearest translation of one rule or title."""
    for source in _nearest_first(graph, edition, language):
        paired = _paired(graph, source, language)
        keys = [k for k in graph.lineage.reach(edition, key, source) if k in paired]
        if keys:
            return _judged(graph, edition, key, source, keys)
    return Translation(Status.MISSING)


def translations_in(graph: RuleGraph, edition: str, language: str) -> dict[str, Translation]:
    """The same for every rule and title of an edition, leaving out the missing."""
    found: dict[str, Translation] = {}
    for source in _nearest_first(graph, edition, language):
        sources = defaultdict(list)
        for key in _paired(graph, source, language):
            for reached in graph.lineage.reach(source, key, edition):
                sources[reached].append(key)
        for key, keys in sources.items():
            if key not in found:
                found[key] = _judged(graph, edition, key, source, keys)
    return found


def translated_languages(graph: RuleGraph) -> list[str]:
    """Every language held besides English."""
    return sorted({language for info in graph.editions for language in info.languages} - {"en"})


@lru_cache(maxsize=32)
def _paired(graph: RuleGraph, source: str, language: str) -> dict[str, None]:
    """The keys that a translation shares with its English, in order.

    Where only the translation uses a number twice, one use is a misprint, and neither is trusted.
    """
    english, translated = graph.lineage.fingerprints(source), graph.edition(source, language)
    return dict.fromkeys(
        key
        for key in translated.keys
        if key in english and (f"{key}~2" not in translated or f"{key}~2" in english)
    )


def _nearest_first(graph: RuleGraph, edition: str, language: str) -> list[str]:
    """Without the English that it renders, a translation can be paired with nothing."""
    if not graph.lineage.joins(edition):
        return []
    sources = [info.id for info in graph.editions if {"en", language} <= set(info.languages)]
    return sorted(sources, key=lambda source: days_between(source, edition))


def _judged(
    graph: RuleGraph, edition: str, key: str, source: str, keys: Sequence[str]
) -> Translation:
    lineage = graph.lineage
    there, here = lineage.fingerprints(source), lineage.fingerprints(edition)[key]
    for candidate in keys:
        changes = compare(
            there[candidate], here, lambda cited: lineage.reach(source, cited, edition)
        )
        if COSMETIC.issuperset(changes):
            return Translation(Status.CURRENT, source, (candidate,))
    return Translation(Status.OUTDATED, source, tuple(keys))
