"""Which editions a walk passes through."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from arbitre.text.edition_names import AMENDED_BY_DRAFT, DRAFT, FIRST_MULTIPLAYER, PROSE, age_order


@dataclass(frozen=True, slots=True)
class Routes:
    """The chain of whole editions. Excerpts and drafts hang off it and never interrupt it."""

    chain: Sequence[str]
    """Oldest first. A library without a whole edition has its excerpts here."""
    has_draft: bool
    passable: bool = True
    """False for a chain of excerpts, any of which may lack the rule being followed."""

    def between(self, start: str, end: str) -> list[str]:
        """Every stop from `start` to `end`, both included, forwards or backwards in time."""
        if start == end:
            return [start]
        if age_order(start) > age_order(end):
            return self.between(end, start)[::-1]
        if start == PROSE and self.has_draft:
            return [PROSE, *self.between(DRAFT, end)]
        stops = self.chain[: bisect_left(self.chain, age_order(end)[0])] if self.passable else []
        if start in (PROSE, DRAFT):
            # The editions of the year after the draft have none of it, so its rules skip them.
            first = FIRST_MULTIPLAYER if end >= FIRST_MULTIPLAYER else AMENDED_BY_DRAFT
            return [start, *(stop for stop in stops if stop >= first), end]
        return [start, *(stop for stop in stops if stop > start), end]

    def around(self, start: str, end: str) -> tuple[str, str]:
        """The editions just before and just after two neighbours in the chain, or empty names."""
        padded = ["", *self.chain, ""]
        if self.passable and start in self.chain and padded[padded.index(start) + 1] == end:
            return padded[padded.index(start) - 1], padded[padded.index(start) + 2]
        return "", ""
