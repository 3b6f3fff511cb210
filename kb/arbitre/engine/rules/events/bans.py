"""Events that cannot happen."""

from __future__ import annotations

from collections.abc import Callable

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import Registry
from arbitre.engine.model.state import GameEvent
from arbitre.engine.rules.events import patterns
from arbitre.engine.rules.layers import continuous

POSSIBLE: Registry[Callable[[Game, GameEvent], object]] = Registry()
"""By kind of event, whether the rules let one happen."""


def can_happen(game: Game, event: GameEvent) -> bool:
    if event.kind in POSSIBLE and not POSSIBLE[event.kind](game, event):
        return False
    return "listed" in event.tags or not is_forbidden(game, event)


@implements("2026-08-07", "614.17")
def is_forbidden(game: Game, event: GameEvent) -> bool:
    for ban in continuous.in_force(game, "forbid"):
        if patterns.concerns(game, ban, event):
            game.explain("forbidden", subject=event.subject, other=ban.origin)
            return True
    return False
