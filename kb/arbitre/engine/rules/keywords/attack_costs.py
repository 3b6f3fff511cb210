"""The costs that a player may pay as a creature attacks."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, static
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.phrases import Count, Filter, Pick, Quality
from arbitre.engine.model.state import Entity, GameEvent, GameObject, StackItem
from arbitre.engine.rules.combat import attacking
from arbitre.engine.rules.events import happening
from arbitre.engine.rules.keywords.pieces import CREATURE, YOURS, gets
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import object_abilities, selectors, summoning_sickness
from arbitre.engine.rules.objects.qualities import of_objects
from arbitre.engine.rules.stack import costs, effects
from arbitre.engine.rules.turn import untapping

effects.RULE_CHANGES.add("as_attacks")
"""It has a `cost`, and `then` creates any ability that triggers when that is paid."""


@instead_of(attacking.choose_optional_costs)
@implements("2026-08-07", "508.1g", "701.43d", "603.11", "607.2h")
def offer(game: Game, attacks: dict[GameObject, Entity]) -> None:
    for creature in attacks:
        for effect in continuous.applying_to(game, creature, "as_attacks"):
            item, cost = replace(effect.origin, picks={}, done={}), effect.instruction.cost
            game.because("508.1g", *["701.43d", "603.11", "607.2h"] * (cost[0].verb == "exert"))
            game.explain("optional-attack-cost", subject=creature)
            object_abilities.cite_keyword(game, item)
            if costs.pays_if_willing(game, item, creature.controller, cost):
                effects.follow(game, item, effect.instruction.then)


@effects.VERBS.add("exert")
@implements("2026-08-07", "701.43a", "701.43b", "701.43c")
def exert(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """Tapped or not. However often it is exerted, it misses one untap step."""
    permanents = selectors.permanents(game, item, effect.subject)
    for permanent in permanents:
        continuous.create(game, item, Effect("no_untap", until=untapping.NEXT_UNTAP), [permanent])
        game.explain("exerts", player=item.controller, subject=permanent)
    return happening.perform(game, [GameEvent("exert", o, item.controller) for o in permanents])


@object_abilities.KEYWORDS.add("enlist")
@implements("2026-08-07", "702.154a", "702.154b", "702.154d")
def enlist(game: Game, ability: Ability) -> list[Ability]:
    helper = Pick(Filter((CREATURE, YOURS, Quality("in-reserve"))), 1)
    boost = Ability("triggered", (gets("self", Count("power", helper), 0),))
    then = (Effect("deed", what="enlist", to=helper), Effect("later", abilities=(boost,)))
    return [static(Effect("as_attacks", cost=(Effect("tap", helper),), then=then))]


@of_objects("in-reserve")
def is_in_reserve(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    is_settled = not obj.summoning_sick or summoning_sickness.is_exempt(game, obj)
    return is_settled and not obj.tapped and obj not in game.current.combat.planned_attacks
