"""Equip."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.cards import Card, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameObject


@implements("2026-08-07", "702.6a")
def equip_ability(game: Game, equipment: GameObject) -> Card:
    if equipment.card.type != "equipment":
        raise game.illegal("cannot-activate", player=equipment.controller, subject=equipment)
    attach = Effect("attach", "target")
    return Card("", 0, targets=("your-creature",), does=(attach,), sorcery_speed=True)
