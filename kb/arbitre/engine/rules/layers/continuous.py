"""Continuous effects, from static abilities and from what has resolved."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.characteristics import Characteristics, Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import parts_of
from arbitre.engine.model.state import ContinuousEffect, Entity, GameObject, StackItem
from arbitre.engine.rules.layers import blanks
from arbitre.engine.rules.objects import (
    amounts,
    characteristics,
    influence,
    object_abilities,
    selectors,
)

AS_LONG_AS = "as-long-as"
"""The duration that lasts while the effect's condition holds."""


def generated(abilities: Iterable[tuple[GameObject, Ability]]) -> Iterator[ContinuousEffect]:
    """The effects of these static abilities, whether or not their conditions hold."""
    seen = Counter[tuple[GameObject, str]]()
    for obj, ability in abilities:
        origin, text = StackItem(obj, obj.controller, ability=ability), ability.text
        for effect in ability.effects:
            seen[obj, text] += 1
            key, timestamp = (obj, text, seen[obj, text]), max(obj.timestamp, ability.granted)
            yield ContinuousEffect(effect, origin, timestamp, static=key)


def is_active(game: Game, effect: ContinuousEffect) -> bool:
    ability = effect.origin.ability
    return not (effect.static and ability) or amounts.holds(game, effect.origin, ability.condition)


@implements("2026-08-07", "613.10", "613.11")
def on_players_and_rules(game: Game, effects: list[ContinuousEffect]) -> list[ContinuousEffect]:
    """They see objects as all the layers leave them, and come in timestamp order."""
    is_on_players = any(effect.instruction.verb == "grant" for effect in effects)
    game.because("613.10" if is_on_players else "613.11")
    return sorted(effects, key=lambda effect: effect.timestamp)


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
    found = [effect for effect in in_force(game, *verbs) if applies_to(game, effect, entity)]
    return on_players_and_rules(game, found) if found and not game.format_1 else found


def applies_to(game: Game, effect: ContinuousEffect, entity: Entity) -> bool:
    if effect.subjects is not None:
        return entity in effect.subjects
    return applies_now(game, effect, entity)


@implements("2026-08-07", "611.3a")
def applies_now(game: Game, effect: ContinuousEffect, entity: Entity) -> bool:
    matched = selectors.matches(game, effect.origin, effect.instruction.subject, entity)
    return matched and influence.item_reaches(game, effect.origin, entity)


@implements("2026-08-07", "611.2a", "611.2c", "613.7b")
def create(
    game: Game,
    item: StackItem,
    effect: Effect,
    subjects: Sequence[Entity] | None,
    copied: Characteristics | None = None,
) -> ContinuousEffect:
    locked = None if subjects is None else list(subjects)
    # Made for one of several, it goes on meaning that one.
    item = replace(item) if item.each else item
    created = ContinuousEffect(effect, item, game.tick(), locked, turn=game.current.number)
    created.copied = copied
    if is_counted_shield(effect):
        created.amount = max(0, amounts.value(game, item, effect.amount, item.controller))
    if effect.until != AS_LONG_AS or has_begun(game, created):
        for each in (created,) if effect.when else _settled(game, created):
            game.continuous_effects += less_barred_abilities(game, each) or (each,)
    return created


@implements("2026-08-07", "611.2b")
def has_begun(game: Game, effect: ContinuousEffect) -> bool:
    if not (holds := amounts.holds(game, effect.origin, effect.instruction.condition)):
        game.explain("duration-never-starts", subject=effect.origin)
    return holds


def is_counted_shield(effect: Effect) -> bool:
    """Whether its amount is used up, rather than taken off each event."""
    is_shield = effect.verb in ("prevent", "redirect") and "each-time" not in effect.words
    return is_shield and effect.amount is not None


def _settled(game: Game, created: ContinuousEffect) -> tuple[ContinuousEffect, ...]:
    """One for each subject, if each has numbers of its own."""
    effect, item = created.instruction, created.origin
    sizes = tuple(each.size for each in (effect, *effect.then))
    own = ("affected", "defending-player", "attacking-player")
    if created.subjects and any(part in own for part in parts_of(sizes)):
        return tuple(
            replace(created, instruction=blanks.fixed(game, item, effect, each), subjects=[each])
            for each in created.subjects
        )
    created.instruction = blanks.fixed(game, item, effect, item.controller)
    return (created,)


@implements("2026-08-07", "113.11")
def less_barred_abilities(game: Game, created: ContinuousEffect) -> tuple[ContinuousEffect, ...]:
    """One for each subject, if one can't have what it grants. That stays so once the ban ends."""
    first, subjects = created.instruction, created.subjects or ()
    given = {a.keyword for e in (first, *first.then) if e.verb == "grant" for a in e.abilities}
    if game.format_1 or not any(given):
        return ()
    now = characteristics.after(game, Layer.ABILITIES)
    barred = {obj: now[obj].barred for obj in now if obj in subjects and now[obj].barred & given}
    if not barred:
        return ()
    others = replace(created, subjects=[each for each in subjects if each not in barred])
    own = (replace(created, instruction=_without(first, barred[o]), subjects=[o]) for o in barred)
    return (*own, *[others] * bool(others.subjects))


def _without(effect: Effect, barred: frozenset[str]) -> Effect:
    kept = (a for a in effect.abilities if effect.verb != "grant" or a.keyword not in barred)
    then = tuple(_without(each, barred) for each in effect.then)
    return replace(effect, abilities=tuple(kept), then=then)


def forbids(game: Game, entity: Entity, what: str) -> bool:
    """For what is no event, such as winning. A ban on an event has a pattern instead."""
    bans = [effect for effect in in_force(game, "forbid") if effect.instruction.what == what]
    return any(applies_to(game, ban, entity) for ban in bans)


def has(game: Game, obj: GameObject, keyword: str) -> bool:
    return characteristics.of(game, obj, Layer.ABILITIES).has(keyword)
