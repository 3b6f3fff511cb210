"""Events that cannot happen."""

from __future__ import annotations

from collections.abc import Callable

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import Registry
from arbitre.engine.model.state import ContinuousEffect, Entity, GameEvent, GameObject
from arbitre.engine.rules.events import patterns
from arbitre.engine.rules.layers import continuous

POSSIBLE: Registry[Callable[[Game, GameEvent], object]] = Registry()
"""By kind of event, whether the rules let one happen."""


def can_happen(game: Game, event: GameEvent) -> bool:
    return is_possible(game, event) and not is_forbidden(game, event)


def is_possible(game: Game, event: GameEvent) -> bool:
    return event.kind not in POSSIBLE or bool(POSSIBLE[event.kind](game, event))


@implements("2026-08-07", "614.17", "614.17d", "101.2")
def is_forbidden(game: Game, event: GameEvent) -> bool:
    for ban in (*continuous.in_force(game, "forbid"), *_own_bans(game, event.subject)):
        if "listed" not in event.tags and patterns.concerns(game, ban, event):
            game.because("614.17", "101.2", *["614.17d"] * (event.zone == "battlefield"))
            is_counter = event.origin == "stack" and "counter" in event.tags
            kind = "not-countered" if is_counter else "forbidden"
            game.explain(kind, subject=event.subject, other=ban.origin)
            return True
    return False


def _own_bans(game: Game, subject: Entity) -> list[ContinuousEffect]:
    """A permanent to be already has those that speak of it alone."""
    if not (isinstance(subject, GameObject) and patterns.is_entering(game, subject)):
        return []
    bans = continuous.in_force(patterns.preview(game, subject), "forbid")
    own = (ban for ban in bans if ban.origin.source is subject)
    return [ban for ban in own if ban.instruction.when and ban.instruction.when.subject == "self"]
