"""Continuous effects, from static abilities and from what has resolved."""

from __future__ import annotations

from collections.abc import Sequence

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.cards import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import ContinuousEffect, Entity, GameObject, StackItem
from arbitre.engine.rules.objects import amounts, influence, selectors


def in_force(game: Game, *verbs: str) -> list[ContinuousEffect]:
    static = [
        ContinuousEffect(effect, StackItem(obj, obj.controller), obj.timestamp)
        for name in game.with_static
        if is_working(game, obj := game.objects[name])
        for effect in obj.card.static
    ]
    return [
        effect for effect in (*static, *game.continuous_effects) if effect.instruction.verb in verbs
    ]


def applies_to(game: Game, effect: ContinuousEffect, entity: Entity) -> bool:
    if effect.subjects is not None:
        return entity in effect.subjects
    return applies_now(game, effect, entity)


@implements("2026-08-07", "611.3a")
def applies_now(game: Game, effect: ContinuousEffect, entity: Entity) -> bool:
    item, subject = effect.origin, effect.instruction.subject
    if (
        subject in selectors.GROUPS
        and isinstance(entity, GameObject)
        and entity.zone != "battlefield"
    ):
        return False
    matched = selectors.matches(game, item, subject, entity)
    return matched and influence.item_reaches(game, item, entity)


@implements("2026-08-07", "611.2a", "611.2c")
def create(
    game: Game, item: StackItem, effect: Effect, subjects: Sequence[Entity] | None
) -> ContinuousEffect:
    amount = None
    if effect.amount is not None or effect.verb == "boost":
        amount = amounts.value(game, item, effect, item.controller)
        amount = amount if effect.verb == "boost" else max(0, amount)
    locked = None if subjects is None else list(subjects)
    game.continuous_effects.append(
        ContinuousEffect(effect, item, game.tick(), locked, amount, game.current.number)
    )
    return game.continuous_effects[-1]


def forbids(game: Game, entity: Entity, what: str) -> bool:
    bans = [effect for effect in in_force(game, "forbid") if effect.instruction.what == what]
    return any(applies_to(game, ban, entity) for ban in bans)


def granted(game: Game, entity: Entity) -> frozenset[str]:
    """The keywords that effects give it, or last gave it before it left the battlefield."""
    if isinstance(entity, GameObject) and entity.successor:
        return entity.last_granted
    return frozenset(
        e.instruction.what for e in in_force(game, "grant") if applies_to(game, e, entity)
    )


def has(game: Game, entity: Entity | None, keyword: str) -> bool:
    if isinstance(entity, GameObject) and keyword in entity.card.keywords:
        return True
    return entity is not None and keyword in granted(game, entity)


@implements("2026-08-07", "302.4c", "613.4c", "122.1a")
def size(game: Game, creature: GameObject) -> tuple[int, int]:
    bonus = creature.counters
    for boost in in_force(game, "boost"):
        if applies_to(game, boost, creature):
            fixed = boost.amount
            bonus += (
                amounts.value(game, boost.origin, boost.instruction, creature)
                if fixed is None
                else fixed
            )
    power, toughness = creature.card.size
    return power + bonus, toughness + bonus


@hook
def is_working(game: Game, obj: GameObject) -> bool:
    """Whether its abilities work where it is."""
    return obj.zone == "battlefield"
