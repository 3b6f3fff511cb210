"""How a state-based action reports what it has found."""

from __future__ import annotations

from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Entity


def found(game: Game, condition: bool, subject: Entity, reason: str) -> bool:
    if condition:
        game.say("state-based", subject=subject, reason=reason)
    return condition
