"""The order of the effects within one layer."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache

from arbitre.engine.citing.citations import implements
from arbitre.engine.citing.events import ScenarioError
from arbitre.engine.model.game import Game
from arbitre.engine.model.layering import Reason, Values
from arbitre.engine.rules.layers import parts
from arbitre.engine.rules.layers.parts import Part

MOST_ENTANGLED = 30
"""The effects that one effect may wait for, directly or not."""
Needs = Callable[[Part], list[Part]]
Waits = dict[object, list[Part]]
"""By its key, the effects that one has been passed over for."""


@implements("2026-08-07", "613.3", "613.7", "613.7a", "613.9")
def by_timestamp(game: Game, found: Iterable[Part]) -> list[Part]:
    """Characteristic-defining abilities come first. A later effect overrides an earlier one.

    An object's abilities that share its timestamp keep the order in which it got them. In format
    1, where objects may tie, the first listed prevails.
    """

    def rank(part: Part) -> tuple[bool, int, int, int]:
        ability, listed = part.whole.origin.ability, part.source.card_id if part.source else 0
        granted = ability.granted if ability else 0
        return not part.is_defining, part.whole.timestamp, -listed, granted

    return sorted(found, key=rank)


def dependencies(game: Game, waiting: list[Part], values: Values) -> Needs:
    """For an effect, those that it depends on as things stand. Each is found by trying it."""
    outcome = cache(lambda part: parts.outcome(game, part, values))
    tried = cache(lambda part: values | parts.results(game, outcome(part), values))

    @cache
    def needs(part: Part) -> list[Part]:
        return [
            other
            for other in waiting
            if other is not part
            and (part.reads_own_layer or (other.unsettles and part.source in outcome(other)))
            and depends(game, part, other, outcome(part), tried(other))
        ]

    return needs


@implements("2026-08-07", "613.8a")
def depends(game: Game, part: Part, other: Part, alone: parts.Outcome, after: Values) -> bool:
    """Whether the other, applied first, changes its existence, its objects or what it does."""
    return part.is_defining == other.is_defining and parts.outcome(game, part, after) != alone


def next_to_apply(
    game: Game, waiting: list[Part], values: Values, waits: Waits
) -> tuple[Part, Reason]:
    needs = dependencies(game, waiting, values)
    part = first_free(game, waiting, needs, waits) if needs(waiting[0]) else waiting[0]
    left = {each.whole.key for each in waiting}
    for kind, others in (
        ("loop", needs(part)),
        ("waited", [each for each in waits.get(part.whole.key, ()) if each.whole.key not in left]),
        ("ahead", [each for each in waiting[: waiting.index(part)] if part in needs(each)]),
    ):
        if others:
            return part, Reason(
                kind, tuple({each.whole.key: each.whole for each in others}.values())
            )
    return part, Reason("defining" if part.is_defining else "timestamp")


@implements("2026-08-07", "613.8", "613.8b")
def first_free(game: Game, waiting: list[Part], needs: Needs, waits: Waits) -> Part:
    """The earliest that waits for no other, or only for others in a loop with it."""
    for part in waiting:
        if all(part in _awaited(other, needs) for other in _awaited(part, needs)):
            break
        waits.setdefault(part.whole.key, []).extend(needs(part))
    return part


def _awaited(part: Part, needs: Needs) -> list[Part]:
    found = list(needs(part))
    for other in found:
        if len(found) > MOST_ENTANGLED:
            raise ScenarioError(f"over {MOST_ENTANGLED} effects depend on one another; use fewer")
        found += [each for each in needs(other) if each not in found]
    return found
