"""The links that the aligner has found so far."""

from collections.abc import Iterable
from itertools import filterfalse

from arbitre.lineage.aligner.outline import Outline
from arbitre.lineage.step import Pair


class Ledger:
    """The links of one edition's keys. Two ledgers mirror each other, so a search runs either way.

    Nearly every rule keeps its wording, so the later stages look only at `free` and `reworded`.
    """

    def __init__(self, outline: Outline, identical: dict[str, str]) -> None:
        self.outline = outline
        self.main = identical
        """Each key's one main match."""
        self.free = dict.fromkeys(filterfalse(identical.__contains__, outline.keys))
        """The keys without one, in reading order."""
        self.reworded: list[str] = []
        """The keys whose main match has another wording, surest first."""
        self.further: dict[str, list[str]] = {}
        """The links beside the main matches."""

    def links_of(self, key: str) -> list[str]:
        """Every key of the other edition that it is linked to."""
        main = [self.main[key]] if key in self.main else []
        return [*main, *self.further.get(key, ())]

    def unlinked(self) -> list[str]:
        """The keys with no link of any kind."""
        return [key for key in self.free if key not in self.further]


def match(here: Ledger, there: Ledger, key: str, other: str) -> None:
    """Make two free keys each other's main match."""
    here.main[key], there.main[other] = other, key
    del here.free[key], there.free[other]
    if here.outline.wordings[key] != there.outline.wordings[other]:
        here.reworded.append(key)
        there.reworded.append(other)


def link(here: Ledger, there: Ledger, pairs: Iterable[Pair]) -> None:
    """Add links beside the main matches."""
    for key, other in pairs:
        if other not in here.links_of(key):
            here.further.setdefault(key, []).append(other)
            there.further.setdefault(other, []).append(key)
