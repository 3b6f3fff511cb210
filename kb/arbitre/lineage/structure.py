"""What the matches made so far say about a further one."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from arbitre.lineage.outline import Outline
from arbitre.lineage.step import Pair
from arbitre_corpus.numbers import parent_of, section_of

_PARENT, _SECTION, _NEIGHBOUR, _CHILDREN = 0.12, 0.06, 0.09, 0.4


class _Anchor(NamedTuple):
    key: str
    distance: int


class Structure:
    """A reading of the matches as they stand, for the keys that are still free."""

    def __init__(
        self,
        old: Outline,
        new: Outline,
        matched: Mapping[str, str],
        free: tuple[Sequence[str], Sequence[str]],
    ) -> None:
        self._old, self._new, self._matched = old, new, matched
        self._anchors = {d: (_anchors(old, free[0], d), _anchors(new, free[1], d)) for d in (-1, 1)}
        self._heirs = {key: self._heirs_of(key) for key in free[0] if old.children(key)}

    def guesses(self, key: str) -> Iterator[str]:
        """Where a rule would be had it stayed with its neighbours, its parent or its children."""
        for direction, (anchors, _) in self._anchors.items():
            if partner := self._matched.get(anchors[key].key):
                yield from self._new.beside(partner, -direction)
        if parent := self._matched.get(parent_of(key)):
            yield from self._new.beside(parent, 1)
        yield from self._heirs.get(key, ())

    def support(self, pair: Pair) -> float:
        """What the surroundings add to the likeness of two texts."""
        before, after = pair
        matched = self._matched
        total = _PARENT * self.same_parent(pair)
        total += _SECTION * self.same_section(pair)
        for old, new in self._anchors.values():
            if matched.get(old[before].key, "") == new[after].key:
                adjacent = old[before].distance == new[after].distance == 1
                total += _NEIGHBOUR * (1 if adjacent else 0.7)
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


def _anchors(outline: Outline, free: Sequence[str], direction: int) -> dict[str, _Anchor]:
    """For each free key, the nearest matched one before it (-1) or after it (1)."""
    found: dict[str, _Anchor] = {}
    for key in free[::-direction]:
        index = outline.position(key) + direction
        neighbour = outline.keys[index] if 0 <= index < len(outline.keys) else ""
        anchor, distance = found.get(neighbour, (neighbour, 0))
        found[key] = _Anchor(anchor, distance + 1)
    return found
