"""Where a key is at each stop of a route, walked once however many stops are asked for."""

from collections.abc import Callable
from functools import cache, lru_cache

from arbitre.lineage.route import Routes
from arbitre.lineage.step import Step

Keys = tuple[str, ...]


class Trails:
    """Routes from one edition overlap, so a walk carries on from where the last one stopped."""

    def __init__(self, routes: Routes, step: Callable[[str, str], Step]) -> None:
        self._step, self._chain = step, routes.chain
        self._between = routes.between
        self._route = cache(routes.between)
        self._course = cache(self._find_course)
        self._trail = lru_cache(maxsize=50_000)(_new_trail)

    def reach(self, edition: str, key: str, to: str) -> Keys:
        """The keys in `to` that a key leads to. No step beyond `to` is loaded."""
        terminus, distance = self._course(edition, to)
        trail = self._trail(edition, key, terminus)
        if len(trail) <= distance:
            self._extend(trail, self._route(edition, terminus), distance)
        return trail[distance]

    def _find_course(self, edition: str, to: str) -> tuple[str, int]:
        """The end of the longest route that starts like this one, and this one's length."""
        route = self._between(edition, to)
        ends = (*self._chain[-1:], *self._chain[:1])
        onward = (end for end in ends if self._route(edition, end)[: len(route)] == route)
        return next(onward, to), len(route) - 1

    def _extend(self, trail: list[Keys], route: list[str], distance: int) -> None:
        for index in range(len(trail) - 1, distance):
            keys, step = trail[index], self._step(route[index], route[index + 1])
            bridged: Keys = ()
            # Only a step that touched the keys can have lost one that comes back now.
            if index and (earlier := trail[index - 1]) is not keys:
                bridged = self._step(route[index - 1], route[index]).bridged(earlier, step)
            touched = bridged or not step.moves.keys().isdisjoint(keys)
            trail.append(step.advance(keys, bridged) if touched else keys)


def _new_trail(edition: str, key: str, terminus: str) -> list[Keys]:
    return [(key,)]
