"""Convoke, and the other keywords that lighten a payment."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Filter, Quality
from arbitre.engine.rules.keywords.pieces import (
    CREATURE,
    OPPONENTS,
    UNTAPPED,
    YOURS,
    on_the_stack,
    reduction,
)
from arbitre.engine.rules.objects.object_abilities import KEYWORDS


def _rather_than_mana(verb: str, among: Filter, *how: str) -> list[Ability]:
    return [on_the_stack(Effect("rather_than_mana", among, what=verb, words=how))]


@KEYWORDS.add("convoke")
@implements("2026-08-07", "702.51a", "702.51b")
def convoke(game: Game, ability: Ability) -> list[Ability]:
    return _rather_than_mana("tap", Filter((CREATURE, UNTAPPED, YOURS)), "colored")


@KEYWORDS.add("improvise")
@implements("2026-08-07", "702.126a", "702.126b")
def improvise(game: Game, ability: Ability) -> list[Ability]:
    return _rather_than_mana("tap", Filter((Quality("type", "artifact"), UNTAPPED, YOURS)))


@KEYWORDS.add("delve")
@implements("2026-08-07", "702.66a", "702.66b")
def delve(game: Game, ability: Ability) -> list[Ability]:
    return _rather_than_mana("exile", Filter((Quality("owner", of="you"),), ("graveyard",)))


@KEYWORDS.add("affinity")
@implements("2026-08-07", "702.41a", "702.41b")
def affinity(game: Game, ability: Ability) -> list[Ability]:
    return [reduction(Count("number", Filter((Quality("is", of=ability.about), YOURS))))]


@KEYWORDS.add("undaunted")
@implements("2026-08-07", "702.125a")
def undaunted(game: Game, ability: Ability) -> list[Ability]:
    return [reduction(Count("number", OPPONENTS))]
