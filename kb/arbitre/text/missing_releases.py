"""The releases that the catalogue lists and a library lacks."""

from collections.abc import Sequence
from itertools import pairwise

from arbitre.text.edition_names import is_dated
from arbitre_corpus import catalogue

_END_OF_TIME = "9999-12-31"


def missing_between(held: Sequence[str], one: str, other: str, book: str = "") -> tuple[str, ...]:
    """Oldest first. The prose and the draft were no releases, so none lies next to them."""
    if not (is_dated(one) and is_dated(other)):
        return ()
    first, last = sorted((one, other))
    stops = [first, *(stop for stop in held if first < stop < last and is_dated(stop)), last]
    return tuple(release for leg in pairwise(stops) for release in catalogue.between(*leg, book))


def gaps_of(held: Sequence[str], book: str = "") -> dict[str, tuple[str, ...]]:
    """Each run of missing releases, by the held edition that follows it: "" for the last run."""
    return {
        later: missing
        for earlier, later in pairwise(["", *filter(is_dated, held), ""])
        if (missing := missing_between(held, earlier, later or _END_OF_TIME, book))
    }
