"""The links between two neighbouring editions."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from arbitre.fingerprints import Change, Fingerprint, compare
from arbitre_corpus.document import Extent
from arbitre_corpus.numbers import parent_of

Pair = tuple[str, str]


@dataclass(frozen=True)
class Step:
    """Only what changed is listed: any other key stays as it is."""

    old: str
    new: str
    edges: Mapping[Pair, tuple[Change, ...]]
    removed: frozenset[str]
    added: frozenset[str]
    unknown_after: frozenset[str]
    """Old keys that the new text, being an excerpt or a draft, does not speak for."""
    unknown_before: frozenset[str]

    def follow(self, key: str) -> tuple[str, ...]:
        """The new keys that an old key leads to."""
        return self.moves.get(key, (key,))

    @cached_property
    def moves(self) -> dict[str, tuple[str, ...]]:
        """The same for every old key that is listed."""
        moves: dict[str, tuple[str, ...]] = dict.fromkeys(self.removed | self.unknown_after, ())
        for old, new in self.edges:
            moves[old] = (*moves.get(old, ()), new)
        return moves

    @cached_property
    def backwards(self) -> "Step":
        """The step taken from the new edition to the old. Changes keep their forward names."""
        edges = {(new, old): changes for (old, new), changes in self.edges.items()}
        return Step(
            self.new, self.old, edges, self.added, self.removed,
            self.unknown_before, self.unknown_after,
        )  # fmt: skip


@dataclass(frozen=True, slots=True)
class Side:
    """What a step needs to know of each of its editions."""

    fingerprints: Mapping[str, Fingerprint]
    extent: Extent


def record_step(old: Side, new: Side, pairs: Collection[Pair]) -> dict[str, object]:
    """Describe the aligned pairs as JSON for `read_step`."""
    forward, backward = defaultdict(list), defaultdict(list)
    for before, after in pairs:
        forward[before].append(after)
        backward[after].append(before)
    parents = Counter(after for _, after in pairs)
    edges = []
    for before, old_print in old.fingerprints.items():
        for after in forward.get(before, ()):
            changes = [
                *[Change.SPLIT] * (len(forward[before]) > 1),
                *[Change.MERGED] * (parents[after] > 1),
                *compare(old_print, new.fingerprints[after], lambda key: forward.get(key, ())),
                *[Change.RENUMBERED] * (before != after),
            ]
            if changes:
                edges.append([before, after, changes])
    removed, unknown_after = _unlinked(old, new, forward)
    added, unknown_before = _unlinked(new, old, backward)
    return {"edges": edges, "unlinked": [removed, added, unknown_after, unknown_before]}


def _unlinked(
    here: Side, there: Side, links: Mapping[str, list[str]]
) -> tuple[list[str], list[str]]:
    """The keys with no link: those known to be absent there, and the unknown."""
    absent, unknown = [], []
    for key in here.fingerprints:
        if key not in links:
            section = parent_of(key)
            while "." in section:
                section = parent_of(section)
            covered = there.extent.whole or any(map(there.extent.covers, links.get(section, ())))
            (absent if covered else unknown).append(key)
    return absent, unknown


def read_step(old: str, new: str, record: Mapping[str, Any]) -> Step:
    """The step that `record_step` described."""
    edges = {(a, b): tuple(map(Change, changes)) for a, b, changes in record["edges"]}
    return Step(old, new, edges, *map(frozenset, record["unlinked"]))
