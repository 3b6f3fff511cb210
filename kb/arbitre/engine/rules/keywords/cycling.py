"""Cycling, and the other keywords that stand for an activated ability."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Filter, Pick
from arbitre.engine.rules.keywords.pieces import CREATURE
from arbitre.engine.rules.objects.object_abilities import KEYWORDS


def _from_hand(ability: Ability, *effects: Effect) -> Ability:
    itself = Effect("move", zone="graveyard", words=("discard", ability.keyword))
    return Ability("activated", effects, (*ability.cost, itself), zones=("hand",))


@KEYWORDS.add("cycling")
@implements("2026-08-07", "702.29a", "702.29e", "702.29f")
def cycling(game: Game, ability: Ability) -> list[Ability]:
    """Typecycling is cycling, and comes with the search that takes the place of the draw."""
    game.because(*(("702.29e", "702.29f") if ability.effects else ("702.29a",)))
    return [_from_hand(ability, *ability.effects or [Effect("draw", "you")])]


@KEYWORDS.add("reinforce")
@implements("2026-08-07", "702.77a")
def reinforce(game: Game, ability: Ability) -> list[Ability]:
    target = Pick(Filter((CREATURE,)), 1, targeted=True)
    return [_from_hand(ability, Effect("put_counters", target, ability.amount, "+1/+1"))]


@KEYWORDS.add("outlast")
@implements("2026-08-07", "702.107a")
def outlast(game: Game, ability: Ability) -> list[Ability]:
    cost, counter = (*ability.cost, Effect("tap_symbol")), Effect("put_counters", what="+1/+1")
    return [Ability("activated", (counter,), cost, limits=("sorcery",))]


@KEYWORDS.add("transmute")
@implements("2026-08-07", "702.53a")
def transmute(game: Game, ability: Ability) -> list[Ability]:
    """It comes with its search, as typecycling does."""
    return [replace(_from_hand(ability, *ability.effects), limits=("sorcery",))]
