"""Several steps of lineage taken as one."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import reduce

from arbitre.lineage.fingerprints import Fingerprint
from arbitre.lineage.step import Step

_UNKNOWN = frozenset({""})


@dataclass(frozen=True, slots=True)
class Origins:
    """Which keys of a route's first edition lead to each key of the stop that it has reached."""

    of: Mapping[str, frozenset[str]]
    lost: frozenset[str] = frozenset()
    """First keys for which some text on the way does not speak."""
    last: Step | None = None
    moved: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """What the last step touched, under the keys that it had before."""

    @classmethod
    def starting(cls, keys: Iterable[str]) -> "Origins":
        """Before any step."""
        return cls({key: frozenset((key,)) for key in keys})

    def after(self, step: Step) -> "Origins":
        """Only the keys that a step moves are touched, so a long chain costs little."""
        of = dict(self.of)
        moving = {key: of.pop(key) for key in step.moves if key in of}
        of.update(dict.fromkeys(step.unknown_before, _UNKNOWN))
        arriving = [(step.moves[key], carried) for key, carried in moving.items()]
        if self.last and self.last.bridge_after.keys:
            arriving += [(self.last.bridged([key], step), was) for key, was in self.moved.items()]
        for keys, carried in arriving:
            for heir in keys:
                of[heir] = of[heir] | carried if heir in of else carried
        lost = self.lost.union(*(moving[key] for key in step.unknown_after if key in moving))
        return Origins(of, lost, step, moving)


@dataclass(frozen=True, slots=True)
class Descent:
    """Where the keys of one edition lead in another."""

    heirs: dict[str, list[str]]
    """For every old key, even one that leads nowhere."""
    unknown_old: frozenset[str]
    """Keys with no heir, because a text on the way does not speak for them."""
    unknown_new: frozenset[str]

    def follow(self, key: str) -> list[str]:
        """The new keys that an old key leads to. A number outside the old text is left as it is."""
        return self.heirs.get(key, [key])


def descend(
    old: Mapping[str, Fingerprint], new: Mapping[str, Fingerprint], steps: Iterable[Step]
) -> Descent:
    """From the edition whose fingerprints are `old`, through these steps, to the `new` one."""
    reached = reduce(Origins.after, steps, Origins.starting(old))
    origins, lost = reached.of, reached.lost
    heirs = defaultdict(list)
    for key in new:
        for origin in origins.get(key, ()):
            heirs[origin].append(key)
    unknown_new = {key for key in heirs.pop("", ()) if origins[key] == _UNKNOWN}
    unknown_old = lost.difference(heirs, _UNKNOWN)
    # A rule that was dropped, then restored word for word, has not changed between the two ends.
    gone = _by_wording(old, (key for key in old if key not in heirs and key not in lost))
    for wording, come in _by_wording(new, (key for key in new if key not in origins)).items():
        if len(come) == len(gone.get(wording, ())) == 1:
            heirs[gone[wording][0]] = come
    return Descent({key: heirs[key] for key in old}, unknown_old, frozenset(unknown_new))


def _by_wording(prints: Mapping[str, Fingerprint], keys: Iterable[str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for key in keys:
        if not key.isdigit():
            found[prints[key].wording].append(key)
    return found
