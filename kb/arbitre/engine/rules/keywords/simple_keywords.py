"""Keywords that each lift or impose one restriction."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.phrases import Filter, Pattern
from arbitre.engine.model.state import GameEvent, GameObject
from arbitre.engine.rules.combat import attacking, restrictions
from arbitre.engine.rules.events import zones
from arbitre.engine.rules.keywords.pieces import ANOTHER, on_the_stack
from arbitre.engine.rules.layers import instances
from arbitre.engine.rules.objects import characteristics, summoning_sickness
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack import casting
from arbitre.engine.rules.turn import state_based


@implements("2026-08-07", "702.12b")
def is_indestructible(game: Game, obj: GameObject, is_threatened: bool = True) -> bool:
    has_it = instances.has(game, obj, "indestructible")
    if has_it and is_threatened:
        game.explain_once("not-destroyed", subject=obj)
    return has_it


@ahead_of(state_based.shrugs_off_damage)
def survives_damage(game: Game, creature: GameObject) -> bool:
    is_lethal = sum(creature.damage.values()) >= characteristics.size(game, creature)[1]
    return is_indestructible(game, creature, is_lethal or creature.deathtouched)


@ahead_of(zones.stays)
def is_not_destroyed(game: Game, obj: GameObject, event: GameEvent) -> bool:
    return "destroy" in event.tags and is_indestructible(game, obj)


@ahead_of(summoning_sickness.is_exempt)
@implements("2026-08-07", "702.10b", "702.10c")
def has_haste(game: Game, creature: GameObject) -> bool:
    return instances.has(game, creature, "haste")


@ahead_of(attacking.require_free_to_attack)
@implements("2026-08-07", "702.3b")
def refuse_defender(game: Game, creature: GameObject) -> None:
    is_excused = restrictions.on(game, "permit", "attack-with-defender", creature)
    if instances.has(game, creature, "defender") and not is_excused:
        raise game.illegal("cannot-attack", subject=creature)


@ahead_of(attacking.attacks_untapped)
@implements("2026-08-07", "702.20b")
def has_vigilance(game: Game, creature: GameObject) -> bool:
    if has_it := instances.has(game, creature, "vigilance"):
        game.explain("attacks-untapped", subject=creature)
    return has_it


@ahead_of(casting.has_instant_timing)
@implements("2026-08-07", "702.8a")
def has_flash(game: Game, card: GameObject) -> bool:
    return not characteristics.is_a(game, card, "instant") and instances.has(game, card, "flash")


@KEYWORDS.add("split-second")
@implements("2026-08-07", "702.61a", "702.61b")
def split_second(game: Game, ability: Ability) -> list[Ability]:
    """Mana abilities, special actions and triggered abilities are left alone."""
    others = Pattern("cast", Filter((ANOTHER,), ()))
    abilities = Pattern("activate", without=("mana",))
    return [on_the_stack(Effect("prohibit", when=others), Effect("prohibit", when=abilities))]
