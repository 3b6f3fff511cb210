"""The editions that a rule's history visits."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from arbitre.text.edition_names import FIRST_MULTIPLAYER, is_dated

Stops = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Itinerary:
    """Each list is in the order walked, away from the rule's own edition."""

    later: Stops
    since_multiplayer: Stops
    """Back to the adoption of multiplayer rules, behind which the way forks."""
    official: Stops
    drafts: Stops
    chain: frozenset[str]
    """The stops that cannot be passed over, even where they do not speak for the rule."""


@lru_cache(maxsize=256)
def itinerary(editions: Stops, chain: Stops, start: str) -> Itinerary:
    """From one of `editions`. They come oldest first, like those of them that form the chain."""
    here = editions.index(start)
    before, after = editions[:here][::-1], editions[here + 1 :]
    # The draft's line and the official one run side by side until multiplayer rules are adopted.
    if not is_dated(start):
        after = tuple(stop for stop in after if not _is_before_multiplayer(stop))
    elif start < FIRST_MULTIPLAYER:
        before, after = tuple(filter(is_dated, before)), tuple(filter(is_dated, after))
    whole = frozenset(chain)
    return Itinerary(
        _direct(after, whole),
        _direct((stop for stop in before if is_dated(stop) and stop >= FIRST_MULTIPLAYER), whole),
        _direct(filter(_is_before_multiplayer, before), whole),
        tuple(stop for stop in before if not is_dated(stop)),
        whole,
    )


def _is_before_multiplayer(edition: str) -> bool:
    return is_dated(edition) and edition < FIRST_MULTIPLAYER


def _direct(editions: Iterable[str], chain: frozenset[str]) -> Stops:
    """Along the chain an excerpt adds nothing. Beyond either end it is all that there is."""
    stops = tuple(editions)
    along = [index for index, stop in enumerate(stops) if stop in chain]
    return stops[: along[0]] + stops[along[-1] :] if along else stops
