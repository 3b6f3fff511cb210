"""A static ability that has a drawn card revealed, for the abilities linked to it."""

from __future__ import annotations

from collections.abc import Sequence

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import GameEvent, StackItem
from arbitre.engine.rules.events import happening, triggers
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.stack import effects

effects.RULE_CHANGES.add("reveal_first_draw")


@ahead_of(triggers.straight_after)
def watch_draws(game: Game, events: Sequence[GameEvent]) -> None:
    for draw in (event for event in events if event.kind == "draw" and event.amount):
        for effect in continuous.applying_to(game, draw.subject, "reveal_first_draw"):
            reveal(game, effect.origin, draw)


@implements("2026-08-07", "603.11", "607.2h")
def reveal(game: Game, item: StackItem, draw: GameEvent) -> None:
    """The event names its source, so that only that object's own abilities trigger."""
    own = [
        event for event in game.history if event.subject is draw.subject and event.kind == "draw"
    ]
    if next(event for event in own if event.amount) is not draw:
        return
    moves = (
        event for event in game.history if "draw" in event.tags and event.player is draw.player
    )
    if not (card := next((move.becomes for move in moves), None)):
        raise game.undetermined("unnamed-cards", player=draw.player)
    game.say("reveals", subjects=[card])
    happening.perform(game, [GameEvent("reveal", card, draw.player, item.source, tags=("drawn",))])
