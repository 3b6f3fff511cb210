"""Equip."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.cards import Effect
from arbitre.engine.model.characteristics import Ability
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameObject
from arbitre.engine.rules.objects import characteristics


@implements("2026-08-07", "702.6a")
def equip_ability(game: Game, equipment: GameObject) -> Ability:
    if not characteristics.is_a(game, equipment, "equipment"):
        raise game.illegal("cannot-activate", player=equipment.controller, subject=equipment)
    attach = Effect("attach", "target")
    return Ability(targets=("your-creature",), does=(attach,), sorcery_speed=True)
