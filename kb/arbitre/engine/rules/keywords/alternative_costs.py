"""Keywords that offer another cost in place of the mana cost."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, keyword, static
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Pick, Quality, Related, rewritten
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.keywords.pieces import (
    CREATURE,
    DIES,
    ENTERS,
    alternative,
    at_next,
    on_the_stack,
    one,
    paid,
    reduction,
    whenever,
)
from arbitre.engine.rules.objects import amounts, order
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack import casting

_SACRIFICE = Effect("sacrifice", player=Related("controller", "self"))


@KEYWORDS.add("evoke")
@implements("2026-08-07", "702.74a")
def evoke(game: Game, ability: Ability) -> list[Ability]:
    return [alternative(ability), *whenever(ENTERS, _SACRIFICE, condition=paid("evoke"))]


def _until_the_end_step(name: str, *fate: Effect) -> Ability:
    return on_the_stack(Effect("on_arrival", then=(at_next("end", *fate),)), condition=paid(name))


def _while_paid(name: str, *abilities: Ability) -> Ability:
    return replace(static(Effect("grant", abilities=abilities)), condition=paid(name))


@KEYWORDS.add("dash")
@implements("2026-08-07", "702.109a")
def dash(game: Game, ability: Ability) -> list[Ability]:
    returns = _until_the_end_step("dash", Effect("move", zone="hand"))
    return [alternative(ability), returns, _while_paid("dash", keyword("haste"))]


@KEYWORDS.add("blitz")
@implements("2026-08-07", "702.152a")
def blitz(game: Game, ability: Ability) -> list[Ability]:
    (draws,) = whenever(DIES, Effect("draw", "you"))
    goes = _until_the_end_step("blitz", Effect("sacrifice"))
    return [alternative(ability), goes, _while_paid("blitz", keyword("haste"), draws)]


@KEYWORDS.add("warp")
@implements("2026-08-07", "702.185a")
def warp(game: Game, ability: Ability) -> list[Ability]:
    again = Effect("may_cast", player=Related("owner", "self"), words=("permits", "later-turn"))
    goes = _until_the_end_step("warp", Effect("exile"), again)
    return [replace(alternative(ability), zones=("hand",)), goes]


@KEYWORDS.add("surge")
@implements("2026-08-07", "702.117a")
def surge(game: Game, ability: Ability) -> list[Ability]:
    return [alternative(ability, Count("team-has-cast"))]


@amounts.COUNTS.add("team-has-cast")
def team_has_cast(game: Game, item: StackItem, count: Count) -> int:
    team = order.team(game, item.controller)
    return any(event.kind == "cast" and event.player in team for event in game.history)


@KEYWORDS.add("spectacle")
@implements("2026-08-07", "702.137a")
def spectacle(game: Game, ability: Ability) -> list[Ability]:
    return [alternative(ability, Count("opponent-has-lost-life"))]


@amounts.COUNTS.add("opponent-has-lost-life")
def opponent_has_lost_life(game: Game, item: StackItem, count: Count) -> int:
    """Even one who has since left the game."""
    team = order.team(game, item.controller)
    return any(event.kind == "lose-life" and event.subject not in team for event in game.history)


@KEYWORDS.add("emerge")
@implements("2026-08-07", "702.119a")
def emerge(game: Game, ability: Ability) -> list[Ability]:
    creature = one(CREATURE)
    cost = (*ability.cost, Effect("sacrifice", creature))
    less = replace(reduction(Count("mana-value", creature)), condition=paid("emerge"))
    return [alternative(replace(ability, cost=cost)), less]


@KEYWORDS.add("web-slinging")
@implements("2026-08-07", "702.188a")
def web_slinging(game: Game, ability: Ability) -> list[Ability]:
    returned = Effect("move", one(CREATURE, Quality("tapped"), topic="which"), zone="hand")
    return [alternative(replace(ability, cost=(*ability.cost, returned)))]


@KEYWORDS.add("overload")
@implements("2026-08-07", "702.96a")
def overload(game: Game, ability: Ability) -> list[Ability]:
    return [alternative(ability)]


@casting.TEXT_CHANGES.add("overload")
@implements("2026-08-07", "702.96b")
def each_for_target(game: Game, instructions: tuple[Effect, ...]) -> tuple[Effect, ...]:
    def each(part: Any) -> Any:
        is_target = isinstance(part, Pick) and part.targeted
        return replace(part, targeted=False, least=999, most=999) if is_target else part

    game.say("target-becomes-each")
    return tuple(rewritten(instructions, each, ("abilities", "token")))
