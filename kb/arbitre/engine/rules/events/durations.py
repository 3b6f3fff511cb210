"""How continuous effects end."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import ContinuousEffect, Player
from arbitre.engine.rules.events import control


def ending_at(game: Game, until: str, player: Player) -> list[ContinuousEffect]:
    return [
        e
        for e in game.continuous_effects
        if e.instruction.until == until and e.origin.controller is player
    ]


@implements("2026-08-07", "611.2a")
def expire(game: Game, until: str, player: Player) -> None:
    end(game, ending_at(game, until, player))


def end(game: Game, over: list[ContinuousEffect]) -> None:
    for effect in over:
        game.end_effect(effect)
        game.say("effect-ends", player=effect.origin.controller)
    if over:
        control.apply_effects(game)
