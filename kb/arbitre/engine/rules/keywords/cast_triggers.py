"""Keywords that trigger when a spell is cast."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Filter, Pattern, Quality, Result
from arbitre.engine.rules.keywords.attack_triggers import CREATURE, gets, whenever
from arbitre.engine.rules.objects.object_abilities import KEYWORDS

_YOU_CAST = Pattern("cast", player="you")


@KEYWORDS.add("prowess")
@implements("2026-08-07", "702.108a", "702.108b")
def prowess(game: Game, ability: Ability) -> list[Ability]:
    noncreature = Filter((replace(CREATURE, negated=True),), ("stack",))
    return whenever(replace(_YOU_CAST, subject=noncreature), gets("self", 1, 1))


@KEYWORDS.add("extort")
@implements("2026-08-07", "702.101a", "702.101b")
def extort(game: Game, ability: Ability) -> list[Ability]:
    lose = Effect("lose_life", Filter((Quality("opponent"),), ("player",)), 1, slot=1)
    gain = Effect("gain_life", "you", Count("that-much", Result(1)))
    cost = (Effect("pay_mana", what="{W/B}"),)
    return whenever(_YOU_CAST, Effect("if_paid", cost=cost, then=(lose, gain)))
