"""Which editions a walk passes through."""

from collections.abc import Sequence
from dataclasses import dataclass

from arbitre.edition_names import (
    AMENDED_BY_DRAFT,
    DRAFT,
    FIRST_MULTIPLAYER,
    PROSE,
    age_order,
)


@dataclass(frozen=True, slots=True)
class Routes:
    """The chain of whole editions. Excerpts and drafts hang off it and never interrupt it."""

    chain: Sequence[str]
    has_draft: bool

    def between(self, start: str, end: str) -> list[str]:
        """Every stop from `start` to `end`, both included, forwards or backwards in time."""
        if start == end:
            return [start]
        if age_order(start) > age_order(end):
            return self.between(end, start)[::-1]
        if start == PROSE:
            return (
                [PROSE, *self.between(DRAFT, end)]
                if self.has_draft
                else self._from_draft(start, end)
            )
        if start == DRAFT:
            return self._from_draft(start, end)
        if end == DRAFT:
            return [start, *self._inside(start, age_order(DRAFT)[0]), DRAFT]
        return [start, *self._inside(start, end), end]

    def _from_draft(self, start: str, end: str) -> list[str]:
        # The editions of the year after the draft have none of it, so its rules skip them.
        if end >= FIRST_MULTIPLAYER:
            stops = [stop for stop in self.chain if FIRST_MULTIPLAYER <= stop < end]
        else:
            stops = [stop for stop in self.chain if AMENDED_BY_DRAFT <= stop < end]
        return [start, *stops, end]

    def _inside(self, start: str, end: str) -> list[str]:
        return [stop for stop in self.chain if start < stop < end]
