"""Flashback, and the other keywords that use a card from a graveyard."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, keyword
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Filter, Pick, Quality, Result, Several
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.keywords.pieces import (
    CREATURE,
    UNTAPPED,
    as_a_sorcery,
    at_next,
    discard,
    exiled_on_leaving,
    from_graveyard,
    one,
    paid,
    reduction,
)
from arbitre.engine.rules.objects import amounts
from arbitre.engine.rules.objects.object_abilities import KEYWORDS

_NO_PERMANENT = Several(tuple(Filter((Quality("type", t),), ()) for t in ("instant", "sorcery")))


def _once_more(name: str, cost: tuple[Effect, ...], how: str) -> list[Ability]:
    whole = from_graveyard(name, cost, how, *exiled_on_leaving("stack"))
    return [replace(whole, effects=(replace(whole.effects[0], to=_NO_PERMANENT),))]


@KEYWORDS.add("flashback")
@implements("2026-08-07", "702.34a")
def flashback(game: Game, ability: Ability) -> list[Ability]:
    return _once_more("flashback", ability.cost, "instead")


@KEYWORDS.add("jump-start")
@implements("2026-08-07", "702.133a")
def jump_start(game: Game, ability: Ability) -> list[Ability]:
    return _once_more("jump-start", (discard(one(zone="hand", topic="discard")),), "too")


@KEYWORDS.add("retrace")
@implements("2026-08-07", "702.81a")
def retrace(game: Game, ability: Ability) -> list[Ability]:
    land = one(Quality("type", "land"), zone="hand", topic="discard")
    return [from_graveyard("retrace", (discard(land),), "too")]


@KEYWORDS.add("escape")
@implements("2026-08-07", "702.138a", "702.138b")
def escape(game: Game, ability: Ability) -> list[Ability]:
    return [from_graveyard("escape", ability.cost, "instead")]


@KEYWORDS.add("mayhem")
@implements("2026-08-07", "702.187b")
def mayhem(game: Game, ability: Ability) -> list[Ability]:
    whole = from_graveyard("mayhem", ability.cost, "instead")
    return [replace(whole, condition=Count("just-discarded"))]


@amounts.COUNTS.add("just-discarded")
def was_discarded_this_turn(game: Game, item: StackItem, count: Count) -> int:
    return any("discard" in event.tags and event.becomes is item.source for event in game.history)


@KEYWORDS.add("unearth")
@implements("2026-08-07", "702.84a")
def unearth(game: Game, ability: Ability) -> list[Ability]:
    it = Result(1)
    stays_out = (
        replace(each, when=each.when and replace(each.when, subject=it))
        for each in exiled_on_leaving("battlefield")
    )
    haste = Effect("grant", it, abilities=(keyword("haste"),))
    returns = Effect("put_onto_battlefield", slot=it.slot)
    return as_a_sorcery(
        ability.cost, returns, haste, at_next("end", Effect("exile", it)), *stays_out
    )


@KEYWORDS.add("scavenge")
@implements("2026-08-07", "702.97a")
def scavenge(game: Game, ability: Ability) -> list[Ability]:
    target = Pick(Filter((CREATURE,)), 1, targeted=True)
    counters = Effect("put_counters", target, Count("power", "self"), "+1/+1")
    return as_a_sorcery((*ability.cost, Effect("exile")), counters)


@KEYWORDS.add("harmonize")
@implements("2026-08-07", "702.180a")
def harmonize(game: Game, ability: Ability) -> list[Ability]:
    helper = replace(one(CREATURE, UNTAPPED, topic="which"), least=0)
    cost = (*ability.cost, Effect("tap", helper))
    less = replace(reduction(Count("power", helper)), condition=paid("harmonize"))
    return [from_graveyard("harmonize", cost, "instead", *exiled_on_leaving("stack")), less]
