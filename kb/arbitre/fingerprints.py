"""What is needed to tell how a rule changed, without its text."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from functools import lru_cache
from sys import intern
from typing import NamedTuple

from arbitre.edition import Edition
from arbitre.references.grammar import find_citations
from arbitre.wording import wording_of


class Change(StrEnum):
    """The independent ways in which a rule differs from its ancestor."""

    ADDED = "added"
    REMOVED = "removed"
    SPLIT = "split"
    MERGED = "merged"
    REWORDED = "reworded"
    EXAMPLES = "examples"
    CITATIONS = "citations"
    """It cites other rules than it did."""
    CITATIONS_FOLLOWED = "citations-followed"
    """It cites the same rules, which have new numbers."""
    RENUMBERED = "renumbered"


COSMETIC = frozenset({Change.RENUMBERED, Change.CITATIONS_FOLLOWED})


class Fingerprint(NamedTuple):
    """A rule reduced to names for its wording and its examples, and the numbers it cites."""

    wording: str
    examples: str
    cited: str
    """Separated by spaces."""


# Editions repeat nearly all of one another, and hold each repeated fingerprint once.
_shared = lru_cache(maxsize=65_536)(Fingerprint)


def to_columns(prints: dict[str, Fingerprint]) -> list[Sequence[str]]:
    """An edition's fingerprints as the cache keeps them."""
    return [list(prints), *zip(*prints.values(), strict=True)]


def from_columns(columns: list[list[str]]) -> dict[str, Fingerprint]:
    """The fingerprints that `to_columns` was given."""
    keys, *fields = columns
    return dict(zip(map(intern, keys), map(_shared, *fields) if keys else (), strict=True))


def fingerprints_of(edition: Edition) -> dict[str, Fingerprint]:
    """One for each chapter, section and rule, in reading order."""
    rules, titles = edition.rules, edition.titles
    prints = {}
    for key in edition.keys:
        rule = rules.get(key)
        found = _fingerprint(rule.text, rule.examples) if rule else _fingerprint(titles[key], ())
        prints[key] = found or _with_ranges(edition, key)
    return prints


@lru_cache(maxsize=65_536)
def _fingerprint(text: str, examples: tuple[str, ...]) -> Fingerprint | None:
    """None for a rule that cites a range, since what a range holds depends on the edition."""
    citations = [found for each in (text, *examples) for found in find_citations(each)]
    if any(found.first != found.last for found in citations):
        return None
    return _of(text, examples, dict.fromkeys(found.first for found in citations))


def _with_ranges(edition: Edition, key: str) -> Fingerprint:
    return _of(edition.text_of(key), edition.examples_of(key), edition.cites(key))


def _of(text: str, examples: Iterable[str], cited: Iterable[str]) -> Fingerprint:
    return Fingerprint(wording_of(text), "".join(map(wording_of, examples)), " ".join(cited))


def compare(
    old: Fingerprint, new: Fingerprint, follow: Callable[[str], Iterable[str]]
) -> tuple[Change, ...]:
    """How the content differs. `follow` gives the new numbers of a rule that `old` cites."""
    changes = []
    if old.wording != new.wording:
        changes.append(Change.REWORDED)
    if old.examples != new.examples:
        changes.append(Change.EXAMPLES)
    if old.cited != new.cited:
        followed = _cites_the_same_rules(old.cited.split(), set(new.cited.split()), follow)
        changes.append(Change.CITATIONS_FOLLOWED if followed else Change.CITATIONS)
    return tuple(changes)


def _cites_the_same_rules(
    old: list[str], new: set[str], follow: Callable[[str], Iterable[str]]
) -> bool:
    reached = [new.intersection(follow(number)) for number in old]
    return all(reached) and set().union(*reached) == new
