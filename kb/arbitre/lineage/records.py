"""A step as the cache keeps it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import filterfalse
from operator import itemgetter
from typing import Any

from arbitre.lineage.fingerprints import Change, Fingerprint, compare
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
    children = Counter(map(itemgetter(0), pairs))
    parents = Counter(map(itemgetter(1), pairs))
    # Nearly every rule stays as it was, and takes no room.
    has_branches = len(children) + len(parents) < 2 * len(pairs)
    earlier, later = old.fingerprints, new.fingerprints
    changed = [
        (before, after)
        for before, after in pairs
        if before != after
        or earlier[before] != later[after]
        or (has_branches and children[before] + parents[after] > 2)
    ]
    changed.sort(key=lambda pair: (order(pair[0]), order(pair[1])))
    forward = defaultdict(list)
    for before, after in changed:
        forward[before].append(after)

    def follow(number: str) -> list[str]:
        is_lost = number in earlier and number not in children
        return [] if is_lost else forward.get(number, [number])

    edges = []
    for before, after in changed:
        changes = [
            *[Change.SPLIT] * (children[before] > 1),
            *[Change.MERGED] * (parents[after] > 1),
            *compare(earlier[before], later[after], follow),
            *[Change.RENUMBERED] * (before != after),
        ]
        edges.append([before, after, " ".join(changes)])
    removed, unknown_after = _unlinked(old, new, children, pairs)
    added, unknown_before = _unlinked(new, old, parents, ((b, a) for a, b in pairs))
    return {
        "edges": edges,
        "unlinked": [removed, added, unknown_after, unknown_before],
        "bridges": [[side.bridge.edition, side.bridge.keys] for side in (old, new)],
    }


def _unlinked(
    here: Side, there: Side, linked: Collection[str], pairs: Iterable[Pair]
) -> tuple[list[str], list[str]]:
    """The keys with no link: those known to be absent there, and the unknown."""
    unlinked = sorted(filterfalse(linked.__contains__, here.fingerprints))
    held = set(there.extent.numbers)
    covered = () if there.extent.whole else {key for key, other in pairs if other in held}
    absent: list[str] = []
    unknown: list[str] = []
    for key in unlinked:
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
