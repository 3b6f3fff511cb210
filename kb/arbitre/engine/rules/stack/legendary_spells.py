"""Legendary instants and sorceries."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameObject, Player
from arbitre.engine.rules.objects import characteristics


@implements("2026-08-07", "205.4e")
def require_a_legend(game: Game, player: Player, spell: GameObject) -> None:
    if _is_legendary(game, spell) and not characteristics.has_permanent_type(game, spell):
        legends = characteristics.permanents(game, "creature", "planeswalker")
        if not any(obj.controller is player and _is_legendary(game, obj) for obj in legends):
            raise game.illegal("needs-a-legend", player=player, subject=spell)


def _is_legendary(game: Game, obj: GameObject) -> bool:
    return "legendary" in characteristics.of(game, obj).supertypes
