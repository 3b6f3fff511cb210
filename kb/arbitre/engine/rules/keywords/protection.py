"""Protection."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.phrases import Filter, Pattern, Several
from arbitre.engine.model.state import (
    ContinuousEffect,
    Entity,
    GameEvent,
    GameObject,
    StackItem,
    Turn,
)
from arbitre.engine.rules.combat import blocking
from arbitre.engine.rules.events import prevention, replacing
from arbitre.engine.rules.layers import instances
from arbitre.engine.rules.objects import characteristics, selectors
from arbitre.engine.rules.stack import attachments, targets


def _as_ability_of(entity: Entity) -> StackItem:
    return StackItem(
        entity if isinstance(entity, GameObject) else None, selectors.player_of(entity)
    )


def has_quality(game: Game, entity: Entity, ability: Ability, source: GameObject | None) -> bool:
    """Whether the source is one that this keyword of this player or permanent speaks of."""
    about = ability.about or Filter(zones=())
    return source is not None and selectors.matches(game, _as_ability_of(entity), about, source)


@implements("2026-08-07", "702.16a", "702.16j", "702.16k")
def against(game: Game, entity: Entity, source: GameObject | None) -> list[Ability]:
    """Its protection abilities whose quality the source has, wherever that is."""
    own = instances.of(game, entity, "protection")
    found = [each for each in own if has_quality(game, entity, each, source)]
    for about in (each.about for each in found if isinstance(each.about, Filter)):
        kinds = [quality.kind for quality in about.qualities]
        game.because("702.16k" if kinds == ["controller"] else "702.16a" if kinds else "702.16j")
    return found


@ahead_of(targets.require_targetable)
@implements("2026-08-07", "702.16b")
def refuse_target(game: Game, item: StackItem, entity: Entity) -> None:
    if against(game, entity, item.source):
        raise game.illegal("protected", subject=entity, other=item)


@ahead_of(attachments.is_kept_off)
@implements("2026-08-07", "702.16c", "702.16d", "702.16n")
def keeps_off(game: Game, obj: GameObject, host: Entity) -> bool:
    found = against(game, host, obj)
    if not found:
        return False
    is_aura = characteristics.is_a(game, obj, "aura")
    if all(is_aura and obj.attached is host and _spares(each, obj) for each in found):
        game.because("702.16n")
        return False
    game.because("702.16c" if is_aura else "702.16d")
    game.explain("protected", subject=host, other=obj)
    return True


def _spares(protection: Ability, aura: GameObject) -> bool:
    is_its_own = "spares-its-aura" in protection.limits and protection.granted == aura.timestamp
    return is_its_own or "spares-auras" in protection.limits


def shields(game: Game, event: GameEvent) -> list[ContinuousEffect]:
    """One for all its protection, since the first to apply would leave the others nothing."""
    entity = event.subject

    def make() -> list[ContinuousEffect]:
        own = instances.of(game, entity, "protection")
        sources = Several(tuple(each.about for each in own if each.about))
        effect = Effect("protect", when=Pattern("damage", source=sources))
        return [ContinuousEffect(effect, _as_ability_of(entity), 0, [entity])] if own else []

    return game.remember((shields, entity), make) if event.kind == "damage" else []


replacing.BY_RULE.append(shields)


@replacing.REPLACERS.add("protect")
@implements("2026-08-07", "702.16e")
def prevent(game: Game, shield: ContinuousEffect, hit: GameEvent) -> list[GameEvent]:
    game.explain("protected", subject=hit.subject, other=hit.source)
    if prevention.is_unpreventable(game, shield, hit):
        return [hit]
    game.say("prevented", subject=hit.subject, amount=hit.amount)
    return prevention.as_an_event(game, shield, hit)


@ahead_of(blocking.check_evasion)
@implements("2026-08-07", "702.16f")
def refuse_block(game: Game, turn: Turn, blocker: GameObject, attacker: GameObject) -> None:
    if against(game, attacker, blocker):
        raise game.illegal("protected", subject=attacker, other=blocker)
