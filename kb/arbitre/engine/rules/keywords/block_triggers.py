"""Keywords that trigger once blockers are declared."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Filter, Pattern, Quality
from arbitre.engine.rules.keywords.pieces import gets, whenever
from arbitre.engine.rules.objects.object_abilities import KEYWORDS

BLOCKED = Pattern("blocked", "self")


@KEYWORDS.add("rampage")
@implements("2026-08-07", "702.23a", "702.23b", "702.23c")
def rampage(game: Game, ability: Ability) -> list[Ability]:
    blockers = Count("number", Filter((Quality("blocks", of="self"),)))
    beyond_the_first = Count("sum", parts=(blockers, -1))
    bonus = Count("times", parts=(ability.amount or 0, beyond_the_first))
    return whenever(BLOCKED, Effect("if", condition=blockers, then=(gets("self", bonus, bonus),)))


@KEYWORDS.add("flanking")
@implements("2026-08-07", "702.25a", "702.25b")
def flanking(game: Game, ability: Ability) -> list[Ability]:
    without = Filter((Quality("keyword", "flanking", negated=True),))
    return whenever(Pattern("blocked-by", "self", other=without), gets("that-other", -1, -1))


@KEYWORDS.add("bushido")
@implements("2026-08-07", "702.45a", "702.45b")
def bushido(game: Game, ability: Ability) -> list[Ability]:
    blocks, bonus = Pattern("block", "self", without=("again",), once=True), ability.amount or 0
    return [Ability("triggered", (gets("self", bonus, bonus),), when=(blocks, BLOCKED))]


@KEYWORDS.add("afflict")
@implements("2026-08-07", "702.130a", "702.130b")
def afflict(game: Game, ability: Ability) -> list[Ability]:
    return whenever(BLOCKED, Effect("lose_life", "defending-player", ability.amount))


@KEYWORDS.add("frenzy")
@implements("2026-08-07", "702.68a", "702.68b")
def frenzy(game: Game, ability: Ability) -> list[Ability]:
    return whenever(Pattern("unblocked", "self"), gets("self", ability.amount or 0, 0))
