"""What the matches made so far say about a further one."""

from collections import Counter
from collections.abc import Iterator

from arbitre.lineage.aligner.ledger import Ledger
from arbitre.lineage.step import Pair
from arbitre_corpus.numbers import parent_of, section_of

_PARENT, _SECTION, _NEIGHBOUR, _CHILDREN = 0.12, 0.06, 0.09, 0.4

# The nearest matched key on one side of a free key, and whether it is right beside it.
_Anchor = tuple[str, bool]


class Structure:
    """A reading of the matches as they stand, for the keys that are still free."""

    def __init__(self, old: Ledger, new: Ledger) -> None:
        self._old, self._new, self._matched = old.outline, new.outline, old.main
        self._anchors = {side: (_anchors(old, side), _anchors(new, side)) for side in (-1, 1)}
        self._heirs = {key: self._heirs_of(key) for key in old.free if self._old.children(key)}

    def guesses(self, key: str) -> Iterator[str]:
        """Where a rule would be had it stayed with its neighbours, its parent or its children."""
        for direction, (anchors, _) in self._anchors.items():
            if partner := self._matched.get(anchors[key][0]):
                yield from self._new.beside(partner, -direction)
        if parent := self._matched.get(parent_of(key)):
            yield from self._new.beside(parent, 1)
        yield from self._heirs.get(key, ())

    def support(self, pair: Pair) -> float:
        """What the surroundings add to the likeness of two texts."""
        before, after = pair
        total = _PARENT * self.same_parent(pair)
        total += _SECTION * self.same_section(pair)
        for old, new in self._anchors.values():
            (anchor, is_beside), (other, is_also_beside) = old[before], new[after]
            if self._matched.get(anchor, "") == other:
                total += _NEIGHBOUR * (1 if is_beside and is_also_beside else 0.7)
        return total + _CHILDREN * self.inheritance(pair)

    def same_parent(self, pair: Pair) -> bool:
        """Whether the one's parent became the other's."""
        return self._matched.get(parent_of(pair[0])) == parent_of(pair[1])

    def same_section(self, pair: Pair) -> bool:
        """Whether the one's section became the other's."""
        return self._matched.get(section_of(pair[0])) == section_of(pair[1])

    def inheritance(self, pair: Pair) -> float:
        """From 0 to 1: the share of their children that the two have in common."""
        before, after = pair
        if not (common := before in self._heirs and self._heirs[before].get(after)):
            return 0
        sizes = len(self._old.children(before)), len(self._new.children(after))
        return common / min(sizes) / 2 + common / max(sizes) / 2

    def _heirs_of(self, key: str) -> Counter[str]:
        children = filter(None, map(self._matched.get, self._old.children(key)))
        return Counter(map(parent_of, children))


def _anchors(ledger: Ledger, direction: int) -> dict[str, _Anchor]:
    """For each free key, the nearest matched one before it (-1) or after it (1)."""
    keys, positions = ledger.outline.keys, ledger.outline.positions
    found: dict[str, _Anchor] = {}
    for key in ledger.free if direction < 0 else reversed(ledger.free):
        index = positions[key] + direction
        neighbour = keys[index] if 0 <= index < len(keys) else ""
        found[key] = (found[neighbour][0], False) if neighbour in found else (neighbour, True)
    return found
