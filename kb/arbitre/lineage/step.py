"""The links between two neighbouring editions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from arbitre.lineage.fingerprints import Change

Pair = tuple[str, str]
Keys = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Bridge:
    """Rules that one edition lacks, though the editions on both sides of it have them."""

    edition: str = ""
    """The edition on the far side."""
    keys: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """What each rule is there."""


@dataclass(frozen=True)
class Step:
    """Only what changed is listed: any other key stays as it is."""

    old: str
    new: str
    edges: Mapping[Pair, tuple[Change, ...]]
    removed: frozenset[str]
    added: frozenset[str]
    unknown_after: frozenset[str]
    """Old keys that the new text, being an excerpt, a draft or damaged, does not speak for."""
    unknown_before: frozenset[str]
    bridge_after: Bridge = field(default_factory=Bridge)
    """Those of `unknown_after` that come back in the edition after the new one."""
    bridge_before: Bridge = field(default_factory=Bridge)

    def follow(self, key: str) -> Keys:
        """The new keys that an old key leads to."""
        return self.moves.get(key, (key,))

    @cached_property
    def moves(self) -> dict[str, Keys]:
        """The same for every old key that is listed."""
        moves: dict[str, Keys] = dict.fromkeys(sorted(self.removed | self.unknown_after), ())
        for old, new in self.edges:
            moves[old] = (*moves.get(old, ()), new)
        return moves

    @cached_property
    def backwards(self) -> "Step":
        """The step taken from the new edition to the old. Changes keep their forward names."""
        edges = {(new, old): changes for (old, new), changes in self.edges.items()}
        return Step(
            self.new, self.old, edges, self.added, self.removed,
            self.unknown_before, self.unknown_after, self.bridge_before, self.bridge_after,
        )  # fmt: skip

    def advance(self, keys: Iterable[str], bridged: Iterable[str] = ()) -> Keys:
        """Where several keys lead, with those that a bridge brings into the new edition."""
        return tuple(dict.fromkeys(chain(*map(self.follow, keys), bridged)))

    def bridged(self, keys: Iterable[str], onward: "Step | None") -> Keys:
        """What these old keys are after the onward step, for those that the new edition lacks."""
        if onward is None or onward.new != self.bridge_after.edition:
            return ()
        return tuple(other for key in keys for other in self.bridge_after.keys.get(key, ()))
