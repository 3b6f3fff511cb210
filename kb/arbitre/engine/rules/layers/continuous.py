"""Continuous effects, from static abilities and from what has resolved."""

from __future__ import annotations

from collections.abc import Sequence

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.cards import Effect
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import ContinuousEffect, Entity, GameObject, StackItem
from arbitre.engine.rules.objects import amounts, characteristics, influence, selectors


def in_force(game: Game, *verbs: str) -> list[ContinuousEffect]:
    static = [
        ContinuousEffect(effect, StackItem(obj, obj.controller), obj.timestamp)
        for obj, now in characteristics.after(game, Layer.ABILITIES).items()
        if now.static and is_working(game, obj)
        for effect in now.static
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
    created = ContinuousEffect(effect, item, game.tick(), locked, amount, game.current.number)
    if effect.verb == "copy":
        originals = selectors.objects(game, item, effect.of or "target")
        created.copied = characteristics.of(game, originals[0], Layer.COPY) if originals else None
    game.continuous_effects += (created,)
    return created


def forbids(game: Game, entity: Entity, what: str) -> bool:
    bans = [effect for effect in in_force(game, "forbid") if effect.instruction.what == what]
    return any(applies_to(game, ban, entity) for ban in bans)


def has(game: Game, entity: Entity | None, keyword: str) -> bool:
    if isinstance(entity, GameObject):
        return keyword in characteristics.of(game, entity, Layer.ABILITIES).keywords
    grants = [effect for effect in in_force(game, "grant") if effect.instruction.what == keyword]
    return entity is not None and any(applies_to(game, grant, entity) for grant in grants)


@hook
def is_working(game: Game, obj: GameObject) -> bool:
    """Whether its abilities work where it is."""
    return obj.zone == "battlefield"
