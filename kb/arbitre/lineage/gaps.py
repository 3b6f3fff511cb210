"""Telling a rule that a damaged witness lost from one that was removed."""

from collections.abc import Callable, Collection, Mapping, Sequence

from arbitre.fingerprints import Fingerprint
from arbitre.lineage.step import Bridge, Pair
from arbitre_corpus.numbers import parent_of

Prints = Mapping[str, Fingerprint]


def holes(here: Prints, there: Prints, pairs: Collection[Pair]) -> set[str]:
    """The keys whose numbers the other edition skips. A real removal closes the numbering up."""
    found: set[str] = set()
    run: list[str] = []
    if not here.keys() - there.keys():
        return found
    links, linked = set(pairs), {key for key, _ in pairs}
    for key in here:
        if key not in linked and key not in there and "~" not in key:
            run.append(key)
        elif run:
            if (key, key) in links and parent_of(key) in map(parent_of, run):
                found.update(run)
            run = []
    return found


def bridge(
    editions: tuple[str, str, str],
    fingerprints: Callable[[str], Prints],
    links: Callable[[str, str], Sequence[Pair]],
) -> Bridge:
    """The rules of the first edition that the second lacks and the third has, in either order."""
    near, middle, far = editions
    if not far:
        return Bridge()
    lost = fingerprints(near).keys() - {key for key, _ in links(near, middle)}
    if not lost or not _may_return(lost, *map(fingerprints, editions)):
        return Bridge()
    explained = {key for _, key in links(middle, far)}
    keys: dict[str, list[str]] = {}
    for key, other in links(near, far):
        if key in lost and other not in explained:
            keys.setdefault(key, []).append(other)
    return Bridge(far, keys) if keys else Bridge()


def _may_return(lost: set[str], near: Prints, middle: Prints, far: Prints) -> bool:
    """A cheap sign, which spares nearly every step two more alignments."""
    if any(key in far and key not in middle for key in lost):
        return True
    fresh = {each.wording for each in far.values()} - {each.wording for each in middle.values()}
    return any(near[key].wording in fresh for key in lost)
