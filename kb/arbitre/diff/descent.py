"""Several steps of lineage taken as one."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from arbitre.fingerprints import Fingerprint
from arbitre.lineage.step import Step

_UNKNOWN = ""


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
    """Only the keys that a step moves are touched, so a long chain costs little."""
    origins = {key: {key} for key in old}
    lost: set[str] = set()
    last: tuple[Step, dict[str, set[str]]] | None = None
    for step in steps:
        moving = {key: origins.pop(key) for key in step.moves if key in origins}
        origins.update({key: {_UNKNOWN} for key in step.unknown_before})
        arriving = [(step.moves[key], carried) for key, carried in moving.items()]
        if last and last[0].bridge_after.keys:
            arriving += [(last[0].bridged([key], step), was) for key, was in last[1].items()]
        for keys, carried in arriving:
            for heir in keys:
                origins[heir] = origins[heir] | carried if heir in origins else carried
        lost.update(*(moving[key] for key in step.unknown_after if key in moving))
        last = step, moving
    heirs = defaultdict(list)
    for key in new:
        for origin in origins.get(key, ()):
            heirs[origin].append(key)
    unknown_new = {key for key in heirs.pop(_UNKNOWN, ()) if len(origins[key]) == 1}
    unknown_old = lost - heirs.keys() - {_UNKNOWN}
    # A rule that was dropped, then restored word for word, has not changed between the two ends.
    gone = _by_wording(old, (key for key in old if key not in heirs and key not in lost))
    for wording, come in _by_wording(new, (key for key in new if key not in origins)).items():
        if len(come) == len(gone.get(wording, ())) == 1:
            heirs[gone[wording][0]] = come
    return Descent({key: heirs[key] for key in old}, frozenset(unknown_old), frozenset(unknown_new))


def _by_wording(prints: Mapping[str, Fingerprint], keys: Iterable[str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for key in keys:
        if not key.isdigit():
            found[prints[key].wording].append(key)
    return found
