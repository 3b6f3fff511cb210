"""The keywords whose cost is to tap creatures with enough power."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Quality
from arbitre.engine.model.state import Entity, GameEvent, GameObject, StackItem
from arbitre.engine.rules.events import happening, tapping
from arbitre.engine.rules.keywords.pieces import optional_cost
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, characteristics, picking, selectors
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack import costs, effects


@KEYWORDS.add("crew")
@implements("2026-08-07", "702.122a")
def crew(game: Game, ability: Ability) -> list[Ability]:
    becomes = Effect("set_types", words=("artifact", "creature"), until="end-of-turn")
    cost = Effect("tap_to_crew", amount=ability.amount)
    return [Ability("activated", (becomes, Effect("crewed")), (cost,), limits=ability.limits)]


def _powers(game: Game, item: StackItem, cost: Effect) -> dict[GameObject, int]:
    return {
        obj: characteristics.size(game, obj)[0]
        for obj in characteristics.permanents(game, "creature")
        if obj.controller is item.controller
        and not (obj.tapped or obj is item.source or (not cost.what and cannot_crew(game, obj)))
    }


@implements("2026-08-07", "702.122d")
def cannot_crew(game: Game, creature: GameObject) -> bool:
    return continuous.forbids(game, creature, "crew")


@costs.PAYABLE.add("tap_to_crew")
def has_the_power(game: Game, item: StackItem, cost: Effect) -> bool:
    total = sum(max(0, power) for power in _powers(game, item, cost).values())
    return total >= amounts.value(game, item, cost.amount)


@effects.VERBS.add("tap_to_crew")
@implements("2026-08-07", "702.122b", "702.171c", "702.194a")
def tap_to_crew(game: Game, item: StackItem, cost: Effect) -> None:
    powers, needed = _powers(game, item, cost), amounts.value(game, item, cost.amount)
    spare = sum(max(0, power) for power in powers.values()) - needed
    chosen: list[GameObject] = []
    while left := [obj for obj in powers if obj not in chosen]:
        stop = [picking.NO_MORE] * (sum(powers[obj] for obj in chosen) >= needed)
        # Without an answer, those that it cannot do without are taken.
        usual: list[GameObject | str] = [*stop, *(obj for obj in left if powers[obj] > spare)]
        options: list[GameObject | str] = [*left, *stop]
        more = game.choose(item.controller, "crew-member", options, next(iter(usual), None))
        if isinstance(more, str):
            break
        chosen.append(more)
    if sum(powers[obj] for obj in chosen) < needed:
        raise game.illegal("cannot-pay-cost", player=item.controller, subject=item)
    deed = cost.what or "crew"
    game.because({"crew": "702.122b", "saddle": "702.171c", "teamwork": "702.194a"}[deed])
    game.say(f"{deed}s", subjects=chosen, other=item)
    crewing = [GameEvent(deed, obj, item.controller, other=item.source) for obj in chosen]
    happening.perform(game, [*tapping.events("tap", chosen), *crewing])


@effects.VERBS.add("crewed")
@implements("2026-08-07", "702.122e")
def become_crewed(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    vehicles = selectors.permanents(game, item, "self")
    return happening.perform(game, [GameEvent("crewed", obj, item.controller) for obj in vehicles])


effects.RULE_CHANGES.add("saddled")


@KEYWORDS.add("saddle")
@implements("2026-08-07", "702.171a")
def saddle(game: Game, ability: Ability) -> list[Ability]:
    cost = Effect("tap_to_crew", amount=ability.amount, what="saddle")
    becomes = Effect("saddled", until="end-of-turn")
    return [Ability("activated", (becomes,), (cost,), limits=("sorcery",))]


@selectors.QUALITIES.add("saddled")
@implements("2026-08-07", "702.171b")
def is_saddled(game: Game, item: StackItem, quality: Quality, entity: Entity) -> bool:
    marks = (each for each in game.continuous_effects if each.instruction.verb == "saddled")
    return any(entity in (mark.subjects or ()) for mark in marks)


@KEYWORDS.add("teamwork")
@implements("2026-08-07", "702.194a", "702.194b")
def teamwork(game: Game, ability: Ability) -> list[Ability]:
    """The spell remembers under this name that the cost was announced."""
    cost = Effect("tap_to_crew", amount=ability.amount, what="teamwork")
    return [optional_cost("teamwork", (cost,))]


@selectors.QUALITIES.add("crewed")
@implements("2026-08-07", "702.122c")
def has_crewed(game: Game, item: StackItem, quality: Quality, creature: Entity) -> bool:
    """This turn."""
    vehicles = selectors.any_of(game, item, quality.of or "self")
    return any(
        e.kind == "crew" and e.subject is creature and e.other in vehicles for e in game.history
    )
