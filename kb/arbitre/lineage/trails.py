"""Where a key is at each stop of a route, walked once however many stops are asked for."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise

from arbitre.lineage.route import Routes
from arbitre.lineage.step import Keys, Step


class Trails:
    """Routes from one edition overlap, so a walk carries on from where the last one stopped."""

    def __init__(self, routes: Routes, step: Callable[[str, str], Step]) -> None:
        self._step, self._chain = step, routes.chain
        self._between = routes.between
        self._route = cache(routes.between)
        self._course = cache(self._find_course)
        self._loaded: dict[tuple[str, str], list[Step]] = {}
        self._trail = lru_cache(maxsize=50_000)(_new_trail)

    def reach(self, edition: str, key: str, to: str) -> Keys:
        """The keys in `to` that a key leads to. No step beyond `to` is loaded."""
        terminus, distance = self._course(edition, to)
        trail = self._trail(edition, key, terminus)
        if len(trail) <= distance:
            _extend(trail, self._steps(edition, terminus, distance), distance)
        return trail[distance]

    def _find_course(self, edition: str, to: str) -> tuple[str, int]:
        """The end of the longest route that starts like this one, and this one's length."""
        route = self._between(edition, to)
        ends = (*self._chain[-1:], *self._chain[:1])
        onward = (end for end in ends if self._route(edition, end)[: len(route)] == route)
        return next(onward, to), len(route) - 1

    def _steps(self, edition: str, terminus: str, distance: int) -> list[Step]:
        """Those of a route, at least as far as `distance`."""
        steps = self._loaded.setdefault((edition, terminus), [])
        if len(steps) < distance:
            stops = self._route(edition, terminus)[len(steps) : distance + 1]
            steps += [self._step(*leg) for leg in pairwise(stops)]
        return steps


def _extend(trail: list[Keys], steps: list[Step], distance: int) -> None:
    done = len(trail) - 1
    keys = trail[done]
    bridged = steps[done - 1].bridged(trail[done - 1], steps[done]) if done else ()
    for index in range(done, distance):
        step = steps[index]
        if bridged or (keys and not step.moves.keys().isdisjoint(keys)):
            onward = steps[index + 1] if index + 1 < distance else None
            keys, bridged = step.advance(keys, bridged), step.bridged(keys, onward)
        trail.append(keys)


def _new_trail(edition: str, key: str, terminus: str) -> list[Keys]:
    return [(key,)]
