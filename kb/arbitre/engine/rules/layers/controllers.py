"""Which control-changing effect prevails."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import ContinuousEffect, GameObject, Player
from arbitre.engine.rules.layers import continuous


@implements("2026-08-07", "110.2", "613.1b", "613.7")
def controller_of(game: Game, obj: GameObject, effects: list[ContinuousEffect]) -> Player:
    for effect in sorted(effects, key=lambda effect: -effect.timestamp):
        if effect.origin.controller.in_game and continuous.applies_to(game, effect, obj):
            return effect.origin.controller
    return obj.default_controller
