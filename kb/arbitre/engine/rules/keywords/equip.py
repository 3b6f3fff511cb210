"""Equip."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, keyword
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Filter, Pick, Quality
from arbitre.engine.model.state import GameObject
from arbitre.engine.rules.objects import characteristics
from arbitre.engine.rules.objects.object_abilities import KEYWORDS


@KEYWORDS.add("equip")
@implements("2026-08-07", "702.6a")
def equip(game: Game, ability: Ability) -> list[Ability]:
    yours = Filter((Quality("type", "creature"), Quality("controller", of="you")))
    attach = Effect("attach", to=Pick(yours, 1, targeted=True))
    return [Ability("activated", (attach,), ability.cost, limits=("sorcery",))]


@implements("2026-08-07", "702.6a")
def for_free(game: Game, equipment: GameObject) -> Ability:
    """Format 1 gives every Equipment this ability."""
    if not characteristics.is_a(game, equipment, "equipment"):
        raise game.illegal("cannot-activate", player=equipment.controller, subject=equipment)
    return equip(game, keyword("equip"))[0]
