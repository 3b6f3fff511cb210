"""Telling a rule that a damaged witness lost from one that was removed."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import groupby
from operator import attrgetter, itemgetter

from arbitre.lineage.fingerprints import Fingerprint
from arbitre.lineage.step import Bridge, Pair
from arbitre_corpus.numbers import parent_of

Prints = Mapping[str, Fingerprint]


def holes(lost: set[str], here: Prints, there: Prints, pairs: Collection[Pair]) -> set[str]:
    """The lost keys whose numbers the other edition skips. A real removal closes the gap."""
    missing = {key for key in lost if key not in there}
    runs: dict[Pair, list[str]] = {}
    run: list[str] = []
    for is_missing, keys in groupby(here if missing else (), missing.__contains__):
        if is_missing:
            run = list(keys)
        elif parent_of(following := next(keys)) in map(parent_of, run):
            runs[following, following] = run
    still_in_place = runs.keys() & pairs if runs else ()
    # The second use of a number leaves no hole when it goes.
    return {key for pair in still_in_place for key in runs[pair] if "~" not in key}


def bridge(
    lost: set[str],
    editions: tuple[str, str, str],
    links: Callable[[str, str], Sequence[Pair]],
) -> Bridge:
    """What the keys that the first edition lost in the second are in the third, in either order."""
    near, middle, far = editions
    explained = set(map(itemgetter(1), links(middle, far)))
    keys: dict[str, list[str]] = {}
    for key, other in links(near, far):
        if key in lost and other not in explained:
            keys.setdefault(key, []).append(other)
    return Bridge(far, keys) if keys else Bridge()


def returns(lost: set[str], near: Prints, middle: Prints, far: Prints) -> bool:
    """Whether a lost wording is back: a cheap sign, which spares most steps two alignments."""
    wanted = {near[key].wording for key in lost}

    def holders(prints: Prints) -> int:
        return sum(map(wanted.__contains__, map(attrgetter("wording"), prints.values())))

    again = holders(far)
    return again > 0 and again > holders(middle)
