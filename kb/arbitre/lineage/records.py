"""A step as the cache keeps it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from arbitre.fingerprints import Change, Fingerprint, compare
from arbitre.lineage.step import Bridge, Pair, Step
from arbitre_corpus.document import Extent
from arbitre_corpus.numbers import order, section_of


@dataclass(frozen=True, slots=True)
class Side:
    """What a step needs to know of each of its editions."""

    fingerprints: Mapping[str, Fingerprint]
    extent: Extent
    doubtful: Collection[str] = ()
    """Its keys whose absence from the other edition proves nothing."""
    bridge: Bridge = field(default_factory=Bridge)


def record_step(old: Side, new: Side, pairs: Collection[Pair]) -> dict[str, object]:
    """Describe the aligned pairs as JSON for `read_step`."""
    forward = defaultdict(list)
    for before, after in pairs:
        forward[before].append(after)
    parents = Counter(after for _, after in pairs)

    def follow(number: str) -> list[str]:
        # A citation of a rule that neither text holds is taken to mean what it meant.
        return forward.get(number, [] if number in old.fingerprints else [number])

    edges = []
    for before, old_print in old.fingerprints.items():
        targets = forward.get(before, [])
        if len(targets) > 1:
            targets.sort(key=order)
        for after in targets:
            changes = [
                *[Change.SPLIT] * (len(targets) > 1),
                *[Change.MERGED] * (parents[after] > 1),
                *compare(old_print, new.fingerprints[after], follow),
                *[Change.RENUMBERED] * (before != after),
            ]
            if changes:
                edges.append([before, after, " ".join(changes)])
    removed, unknown_after = _unlinked(old, new, pairs)
    added, unknown_before = _unlinked(new, old, [(after, before) for before, after in pairs])
    return {
        "edges": edges,
        "unlinked": [removed, added, unknown_after, unknown_before],
        "bridges": [[side.bridge.edition, side.bridge.keys] for side in (old, new)],
    }


def _unlinked(here: Side, there: Side, pairs: Collection[Pair]) -> tuple[list[str], list[str]]:
    """The keys with no link: those known to be absent there, and the unknown."""
    linked = {key for key, _ in pairs}
    covered = () if there.extent.whole else {a for a, b in pairs if b in there.extent.numbers}
    absent: list[str] = []
    unknown: list[str] = []
    for key in here.fingerprints:
        if key not in linked:
            speaks = there.extent.whole or section_of(key) in covered
            is_sure = speaks and key not in here.doubtful and key not in here.bridge.keys
            (absent if is_sure else unknown).append(key)
    return absent, unknown


def read_step(old: str, new: str, record: Mapping[str, Any]) -> Step:
    """The step that `record_step` described."""
    edges = {(before, after): _changes(names) for before, after, names in record["edges"]}
    removed, added, unknown_after, unknown_before = map(frozenset, record["unlinked"])
    bridges = (Bridge(*stored) for stored in record["bridges"])
    return Step(old, new, edges, removed, added, unknown_after, unknown_before, *bridges)


@cache
def _changes(names: str) -> tuple[Change, ...]:
    return tuple(map(Change, names.split()))
