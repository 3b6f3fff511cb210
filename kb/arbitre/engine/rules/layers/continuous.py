"""Continuous effects, from static abilities and from what has resolved."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import ContinuousEffect, Entity, GameObject, StackItem
from arbitre.engine.rules.objects import (
    amounts,
    characteristics,
    influence,
    object_abilities,
    selectors,
)


def generated(abilities: Iterable[tuple[GameObject, Ability]]) -> Iterator[ContinuousEffect]:
    """The effects of these static abilities, whether or not their conditions hold."""
    seen = Counter[tuple[GameObject, str]]()
    for obj, ability in abilities:
        origin, text = StackItem(obj, obj.controller, ability=ability), ability.text
        for effect in ability.effects:
            seen[obj, text] += 1
            timestamp = max(obj.timestamp, ability.granted)
            yield ContinuousEffect(effect, origin, timestamp, static=(obj, text, seen[obj, text]))


def is_active(game: Game, effect: ContinuousEffect) -> bool:
    ability = effect.origin.ability
    return not (effect.static and ability) or amounts.holds(game, effect.origin, ability.condition)


def in_force(game: Game, *verbs: str) -> list[ContinuousEffect]:
    static = game.remember(
        generated, lambda: list(generated(object_abilities.working(game, "static")))
    )
    return [
        effect
        for effect in (*static, *game.continuous_effects)
        if effect.instruction.verb in verbs and is_active(game, effect)
    ]


def applying_to(game: Game, entity: Entity, *verbs: str) -> list[ContinuousEffect]:
    return [effect for effect in in_force(game, *verbs) if applies_to(game, effect, entity)]


def applies_to(game: Game, effect: ContinuousEffect, entity: Entity) -> bool:
    if effect.subjects is not None:
        return entity in effect.subjects
    return applies_now(game, effect, entity)


@implements("2026-08-07", "611.3a")
def applies_now(game: Game, effect: ContinuousEffect, entity: Entity) -> bool:
    matched = selectors.matches(game, effect.origin, effect.instruction.subject, entity)
    return matched and influence.item_reaches(game, effect.origin, entity)


@implements("2026-08-07", "611.2a", "611.2c")
def create(
    game: Game, item: StackItem, effect: Effect, subjects: Sequence[Entity] | None
) -> ContinuousEffect:
    effect = effect if effect.when else _settled(game, item, effect)
    locked = None if subjects is None else list(subjects)
    created = ContinuousEffect(effect, item, game.tick(), locked, turn=game.current.number)
    if is_counted_shield(effect):
        created.amount = max(0, amounts.value(game, item, effect.amount, item.controller))
    if effect.verb == "copy":
        originals = selectors.any_of(game, item, effect.source or "self")
        created.copied = characteristics.of(game, originals[0], Layer.COPY) if originals else None
    game.continuous_effects += (created,)
    return created


def is_counted_shield(effect: Effect) -> bool:
    """Whether its amount is used up, rather than taken off each event."""
    is_shield = effect.verb in ("prevent", "redirect") and "each-time" not in effect.words
    return is_shield and effect.amount is not None


def _settled(game: Game, item: StackItem, effect: Effect) -> Effect:
    """With its numbers as they are now."""
    amount = effect.amount
    return replace(
        effect,
        amount=None if amount is None else amounts.value(game, item, amount, item.controller),
        size=tuple(amounts.value(game, item, each, item.controller) for each in effect.size),
        then=tuple(_settled(game, item, each) for each in effect.then),
    )


def forbids(game: Game, entity: Entity, what: str) -> bool:
    """For what is no event, such as winning. A ban on an event has a pattern instead."""
    bans = [effect for effect in in_force(game, "forbid") if effect.instruction.what == what]
    return any(applies_to(game, ban, entity) for ban in bans)


def has(game: Game, entity: Entity | None, keyword: str) -> bool:
    if isinstance(entity, GameObject):
        return characteristics.of(game, entity, Layer.ABILITIES).has(keyword)
    return entity is not None and any(
        any(ability.keyword == keyword for ability in grant.instruction.abilities)
        and applies_to(game, grant, entity)
        for grant in in_force(game, "grant")
    )
