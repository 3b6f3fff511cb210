"""Telling a rule that a damaged witness lost from one that was removed."""

from collections.abc import Callable, Collection, Mapping, Sequence
from operator import itemgetter

from arbitre.fingerprints import Fingerprint
from arbitre.lineage.step import Bridge, Pair
from arbitre_corpus.numbers import parent_of

Prints = Mapping[str, Fingerprint]


def holes(here: Prints, there: Prints, pairs: Collection[Pair]) -> set[str]:
    """The keys whose numbers the other edition skips. A real removal closes the numbering up."""
    missing = here.keys() - there.keys()
    if missing:
        missing.difference_update(map(itemgetter(0), pairs))
    links = set(pairs) if missing else set()
    found: set[str] = set()
    run: list[str] = []
    for key in here if missing else ():
        if key in missing:
            run.append(key)
        elif run:
            if (key, key) in links and parent_of(key) in map(parent_of, run):
                found.update(run)
            run = []
    # The second use of a number leaves no hole when it goes.
    return {key for key in found if "~" not in key}


def bridge(
    editions: tuple[str, str, str],
    fingerprints: Callable[[str], Prints],
    links: Callable[[str, str], Sequence[Pair]],
    skipped: Collection[str],
) -> Bridge:
    """The rules of the first edition that the second lacks and the third has, in either order."""
    near, middle, far = editions
    lost = fingerprints(near).keys() - map(itemgetter(0), links(near, middle))
    if not far or not lost or not (skipped or _returns(lost, *map(fingerprints, editions))):
        return Bridge()
    explained = {key for _, key in links(middle, far)}
    keys: dict[str, list[str]] = {}
    for key, other in links(near, far):
        if key in lost and other not in explained:
            keys.setdefault(key, []).append(other)
    return Bridge(far, keys) if keys else Bridge()


def _returns(lost: set[str], near: Prints, middle: Prints, far: Prints) -> bool:
    """Whether a lost wording is back: a cheap sign, which spares most steps two alignments."""
    wanted = {near[key].wording for key in lost}
    without, again = (sum(each.wording in wanted for each in p.values()) for p in (middle, far))
    return again > without
