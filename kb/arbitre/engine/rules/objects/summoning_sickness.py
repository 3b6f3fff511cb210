"""Whether a creature has been under its controller's control for long enough."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import GameObject


@implements("2026-08-07", "302.6")
def require_settled(game: Game, creature: GameObject) -> None:
    if creature.summoning_sick and not is_exempt(game, creature):
        raise game.illegal("summoning-sick", subject=creature)


@hook
def is_exempt(game: Game, creature: GameObject) -> bool:
    return False
