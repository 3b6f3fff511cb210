"""The order of the effects within one layer."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache

from arbitre.engine.citing.citations import implements
from arbitre.engine.citing.events import ScenarioError
from arbitre.engine.model.game import Game
from arbitre.engine.model.layering import Values
from arbitre.engine.rules.layers import operations, parts
from arbitre.engine.rules.layers.parts import Part

MOST_ENTANGLED = 30
"""The effects that one effect may wait for, directly or not."""


@implements("2026-08-07", "613.7")
def by_timestamp(game: Game, found: Iterable[Part]) -> list[Part]:
    """Characteristic-defining abilities come first. In a tie, the first object listed prevails."""

    def rank(part: Part) -> tuple[bool, int, int]:
        listed = part.source.card_id if part.source else 0
        return not part.instruction.defining, part.whole.timestamp, -listed

    return sorted(found, key=rank)


def bears_on(part: Part) -> str:
    return operations.OPERATIONS[part.instruction.verb].bears_on


def next_to_apply(game: Game, waiting: list[Part], values: Values) -> tuple[Part, set[Part]]:
    """The earliest that waits for no other, or only for others in a loop; and those passed over."""
    able = [part for part in waiting if bears_on(part)]
    outcome = cache(lambda part: parts.outcome(game, part, values))
    tried = cache(lambda part: values | parts.results(game, outcome(part), values))

    @cache
    def needs(part: Part) -> list[Part]:
        others = [o for o in able if _could_depend(part, o, outcome)]
        return [o for o in others if parts.outcome(game, part, tried(o)) != outcome(part)]

    def is_free(part: Part) -> bool:
        return all(part in _awaited(other, needs) for other in _awaited(part, needs))

    place = next(place for place, part in enumerate(waiting) if is_free(part))
    return waiting[place], set(waiting[:place])


def _could_depend(part: Part, other: Part, outcome: Callable[[Part], parts.Outcome]) -> bool:
    if part is other or part.instruction.defining != other.instruction.defining:
        return False
    if bears_on(other) == "anything":
        return True
    return part.source in outcome(other)


def _awaited(part: Part, needs: Callable[[Part], list[Part]]) -> list[Part]:
    found = list(needs(part))
    for other in found:
        if len(found) > MOST_ENTANGLED:
            raise ScenarioError(f"over {MOST_ENTANGLED} effects depend on one another; use fewer")
        found += [each for each in needs(other) if each not in found]
    return found
