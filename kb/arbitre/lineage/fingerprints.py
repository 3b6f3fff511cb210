"""What is needed to tell how a rule changed, without its text."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import cache
from itertools import repeat
from operator import attrgetter
from sys import intern
from typing import NamedTuple

from arbitre.edition import Edition
from arbitre.references.grammar import find_citations
from arbitre.references.policy import sections_and_rules
from arbitre.text.wording import CITATION_MASK, wording_of
from arbitre_corpus.numbers import keys_in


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
_shared = cache(Fingerprint)


def to_columns(prints: dict[str, Fingerprint]) -> list[str]:
    """An edition's fingerprints as the cache keeps them, each column in one string."""
    fields = (map(attrgetter(name), prints.values()) for name in Fingerprint._fields)
    return ["\t".join(column) for column in (prints, *fields)] if prints else []


def from_columns(columns: list[str]) -> dict[str, Fingerprint]:
    """The fingerprints that `to_columns` was given."""
    if not columns:
        return {}
    keys, *fields = (column.split("\t") for column in columns)
    return dict(zip(map(intern, keys), map(_shared, *fields), strict=True))


def fingerprints_of(edition: Edition) -> dict[str, Fingerprint]:
    """One for each chapter, section and rule, in reading order."""
    if edition.document.book:
        return {key: _of_section(edition, key) for key in edition.keys}
    examples = {key: rule.examples for key, rule in edition.rules.items() if rule.examples}
    found = map(
        print_in_any_edition, edition.texts.values(), map(examples.get, edition.keys, repeat(()))
    )
    return {
        key: each or _with_ranges(edition, key)
        for key, each in zip(edition.keys, found, strict=True)
    }


@cache
def print_in_any_edition(text: str, examples: tuple[str, ...]) -> Fingerprint | None:
    """None for a rule that cites a range, since what a range holds depends on the edition."""
    citations = [found for each in (text, *examples) for found in find_citations(each)]
    if any(found.first != found.last for found in citations):
        return None
    return _of(text, examples, dict.fromkeys(found.first for found in citations))


def _of_section(edition: Edition, key: str) -> Fingerprint:
    text = edition.text_of(key)
    for cited in reversed(sections_and_rules(text, edition.document.book)):
        text = text[: cited.start] + CITATION_MASK + text[cited.end :]
    return _of(text, (), edition.cites(key))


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
        followed = _cites_the_same_rules(keys_in(old.cited), set(keys_in(new.cited)), follow)
        changes.append(Change.CITATIONS_FOLLOWED if followed else Change.CITATIONS)
    return tuple(changes)


def _cites_the_same_rules(
    old: list[str], new: set[str], follow: Callable[[str], Iterable[str]]
) -> bool:
    reached = [new.intersection(follow(number)) for number in old]
    return all(reached) and set().union(*reached) == new
