"""Kicker, and the other keywords that offer an additional cost."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Filter, Pattern, Pick, Quality, Several
from arbitre.engine.rules.keywords.pieces import (
    CHOSEN,
    CREATURE,
    ENTERS,
    OPPONENTS,
    UNTAPPED,
    on_the_stack,
    one,
    optional_cost,
    paid,
    when_it_is_cast,
    whenever,
)
from arbitre.engine.rules.objects.object_abilities import KEYWORDS


def _apart(name: str, pick: Pick) -> Pick:
    """One spell may have several of these costs, and a way to be cast, each with its choice."""
    return replace(pick, slot=-10 - ("bargain", "casualty", "conspire", "gift").index(name))


@KEYWORDS.add("kicker")
@implements("2026-08-07", "702.33a", "702.33d")
def kicker(game: Game, ability: Ability) -> list[Ability]:
    return [optional_cost("kicker", ability.cost)]


@KEYWORDS.add("multikicker")
@implements("2026-08-07", "702.33c")
def multikicker(game: Game, ability: Ability) -> list[Ability]:
    return [optional_cost("kicker", ability.cost, "repeated")]


@KEYWORDS.add("buyback")
@implements("2026-08-07", "702.27a")
def buyback(game: Game, ability: Ability) -> list[Ability]:
    resolves = Pattern("move", "self", zone="graveyard", tags=("resolved",))
    to_hand = Effect("change_zone", zone="hand", when=resolves)
    return [
        optional_cost("buyback", ability.cost),
        on_the_stack(to_hand, condition=paid("buyback")),
    ]


@KEYWORDS.add("entwine")
@implements("2026-08-07", "702.42a", "702.42b")
def entwine(game: Game, ability: Ability) -> list[Ability]:
    return [
        optional_cost("entwine", ability.cost),
        on_the_stack(Effect("all_modes"), condition=paid("entwine")),
    ]


@KEYWORDS.add("escalate")
@implements("2026-08-07", "702.120a")
def escalate(game: Game, ability: Ability) -> list[Ability]:
    return [on_the_stack(Effect("cost_per_mode", cost=ability.cost))]


@KEYWORDS.add("bargain")
@implements("2026-08-07", "702.166a", "702.166b")
def bargain(game: Game, ability: Ability) -> list[Ability]:
    kinds = (Quality("type", "artifact"), Quality("type", "enchantment"), Quality("token"))
    any_of_them = Quality("is", of=Several(tuple(Filter((kind,)) for kind in kinds)))
    return [optional_cost("bargain", (Effect("sacrifice", _apart("bargain", one(any_of_them))),))]


def _copies(name: str) -> Ability:
    copy = Effect("copy_spell", amount=paid(name), words=("new-targets",))
    return when_it_is_cast(copy, paid(name))


@KEYWORDS.add("replicate")
@implements("2026-08-07", "702.56a")
def replicate(game: Game, ability: Ability) -> list[Ability]:
    return [optional_cost("replicate", ability.cost, "repeated"), _copies("replicate")]


@KEYWORDS.add("casualty")
@implements("2026-08-07", "702.153a")
def casualty(game: Game, ability: Ability) -> list[Ability]:
    enough = Count("at-least", parts=(Count("power", "affected"), ability.amount or 0))
    cost = Effect("sacrifice", _apart("casualty", one(CREATURE, Quality("holds", amount=enough))))
    return [optional_cost("casualty", (cost,)), _copies("casualty")]


@KEYWORDS.add("conspire")
@implements("2026-08-07", "702.78a")
def conspire(game: Game, ability: Ability) -> list[Ability]:
    alike = one(CREATURE, UNTAPPED, Quality("shares", "color", "self"), topic="which")
    cost = Effect("tap", _apart("conspire", replace(alike, least=2, most=2)))
    return [optional_cost("conspire", (cost,)), _copies("conspire")]


@KEYWORDS.add("gift")
@implements("2026-08-07", "702.174a", "702.174b", "702.174k")
def gift(game: Game, ability: Ability) -> list[Ability]:
    """It comes with what is given. Only a permanent enters, and only another spell is followed."""
    opponent = _apart("gift", Pick(OPPONENTS, CHOSEN, topic="player"))
    promised = paid("gift")
    return [
        optional_cost("gift", (Effect("choose", opponent),)),
        Ability("spell", (Effect("if", condition=promised, then=ability.effects),)),
        *whenever(ENTERS, *ability.effects, condition=promised),
    ]
