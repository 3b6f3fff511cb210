"""What a citation points at within one edition."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cached_property

from arbitre.references.grammar import Citation, find_citations
from arbitre_corpus.document import Document, Extent
from arbitre_corpus.numbers import order, parent_of, parts

# The rulebook skips the two letters that look like digits.
_LETTERS = [*"abcdefghijkmnpqrstuvwxyz", "aa"]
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
        self._extent: Extent = document.extent
        self._known = {item.number for item in document.headings}
        self._known.update(rule.number for rule in document.rules)

    @cached_property
    def _sorted(self) -> list[str]:
        return sorted(self._known, key=order)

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
        if parent_of(first) == parent_of(last):
            return self._siblings(first, last)
        low = bisect_right(self._sorted, order(first), key=order)
        high = bisect_left(self._sorted, order(last), key=order)
        between = self._sorted[low:high]
        if "." not in first:
            between = [number for number in between if len(number) == 3]
        return (first, *between[:_LONGEST_RANGE], last)

    def cited_in(self, texts: Iterable[str]) -> tuple[str, ...]:
        """Each number that these texts cite, once, in the order of their first citation."""
        cited = (
            number
            for text in texts
            for citation in find_citations(text)
            for number in self.expand(citation)
        )
        return tuple(dict.fromkeys(cited))

    def _siblings(self, first: str, last: str) -> list[str]:
        low, high, parent = parts(first), parts(last), parent_of(first)
        if low is None or high is None:
            return [first, last]
        if low.letters:
            # A few early editions do use the skipped letters.
            used = [letter for letter in "lo" if parent + letter in self._known]
            between = sorted((parent + letter for letter in _LETTERS + used), key=order)
        elif low.rule >= 0:
            between = [f"{parent}.{n}" for n in range(low.rule, high.rule)[:_LONGEST_RANGE]]
        else:
            between = [str(n) for n in range(int(first), int(last))]
        return [first, *(n for n in between if low < order(n) < high), last]
