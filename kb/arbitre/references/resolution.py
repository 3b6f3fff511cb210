"""What a citation points at within one edition."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache, cached_property
from operator import attrgetter

from arbitre.references.grammar import Citation, find_citations
from arbitre_corpus.document import Document
from arbitre_corpus.numbers import order, parent_of, parts

# The rulebook skips the two letters that look like digits, but for a few early editions.
_ALPHABET, _SKIPPED = "abcdefghijkmnpqrstuvwxyz", "lo"
_LETTERS = (*_ALPHABET, *(f"a{letter}" for letter in _ALPHABET))
_LONGEST_RANGE = 200


class Resolution(StrEnum):
    """How a cited number fares in its edition."""

    RESOLVED = "resolved"
    OUTSIDE = "outside"
    """Beyond what an excerpt covers."""
    DANGLING = "dangling"


class Targets:
    """The numbers that exist in one edition."""

    def __init__(self, document: Document) -> None:
        self._extent = document.extent
        self._known = set(map(attrgetter("number"), (*document.headings, *document.rules)))

    @cached_property
    def _sorted(self) -> list[str]:
        return sorted(self._known, key=order)

    @cached_property
    def _sections(self) -> list[str]:
        return [number for number in self._sorted if len(number) == 3]

    def resolution(self, number: str) -> Resolution:
        """Whether this edition has the number, lacks it, or cannot say."""
        if number in self._known:
            return Resolution.RESOLVED
        return Resolution.DANGLING if self._extent.covers(number) else Resolution.OUTSIDE

    def expand(self, citation: Citation) -> Sequence[str]:
        """The numbers of a range, at the level of its ends."""
        first, last = citation.first, citation.last
        if first == last:
            return (first,)
        if (parent := parent_of(first)) == parent_of(last):
            used = tuple(letter for letter in _SKIPPED if parent + letter in self._known)
            return _siblings(first, last, used)
        numbers = self._sorted if "." in first else self._sections
        low = bisect_right(numbers, order(first), key=order)
        high = bisect_left(numbers, order(last), key=order)
        return (first, *numbers[low : min(high, low + _LONGEST_RANGE)], last)

    def cited_in(self, texts: Iterable[str]) -> tuple[str, ...]:
        """Each number that these texts cite, once, in the order of their first citation."""
        cited = (
            number
            for text in texts
            for citation in find_citations(text)
            for number in self.expand(citation)
        )
        return tuple(dict.fromkeys(cited))


@cache
def _siblings(first: str, last: str, more_letters: tuple[str, ...]) -> tuple[str, ...]:
    low, high, parent = parts(first), parts(last), parent_of(first)
    if low is None or high is None:
        return first, last
    if low.letters:
        between = sorted((parent + letter for letter in (*_LETTERS, *more_letters)), key=order)
    elif low.rule >= 0:
        between = [f"{parent}.{n}" for n in range(low.rule, high.rule)[:_LONGEST_RANGE]]
    else:
        between = [str(n) for n in range(int(first), int(last))]
    return first, *(n for n in between if low < order(n) < high), last
