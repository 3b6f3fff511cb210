"""Goad."""

from __future__ import annotations

from collections.abc import Collection

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.phrases import Quality
from arbitre.engine.model.state import Entity, GameObject, Player, StackItem
from arbitre.engine.rules.combat import attacking, restrictions
from arbitre.engine.rules.combat.declarations import Pair, Requirement
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import selectors
from arbitre.engine.rules.stack import effects

effects.RULE_CHANGES.add("goaded")


@effects.VERBS.add("goad")
@implements("2026-08-07", "701.15a")
def goad(game: Game, item: StackItem, effect: Effect) -> None:
    for creature in selectors.permanents(game, item, effect.subject):
        continuous.create(game, item, Effect("goaded", until="your-next-turn"), [creature])
        game.explain("goads", player=item.controller, subject=creature)


@ahead_of(attacking.further_requirements)
@implements("2026-08-07", "701.15b", "701.15c", "701.15d")
def when_goaded(game: Game, creature: GameObject, pairs: Collection[Pair]) -> list[Requirement]:
    """Two requirements for each player who has goaded it, however many times."""
    goads = continuous.applying_to(game, creature, "goaded")
    players = dict.fromkeys(effect.origin.controller for effect in goads)
    own, found = restrictions.pairs_of(pairs, creature), list[Requirement]()
    for player in players:
        game.because(
            "701.15b", *["701.15c"] * (len(players) > 1), *["701.15d"] * (len(goads) > len(players))
        )
        elsewhere = (pair for pair in own if isinstance(pair[1], Player) and pair[1] is not player)
        found += [Requirement(creature, own), Requirement(creature, frozenset(elsewhere))]
    return found


@selectors.QUALITIES.add("goaded")
def is_goaded(game: Game, item: StackItem, quality: Quality, entity: Entity) -> bool:
    return bool(continuous.applying_to(game, entity, "goaded"))
