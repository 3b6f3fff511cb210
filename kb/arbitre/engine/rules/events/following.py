"""The objects that a zone-change trigger can still find when it resolves."""

from __future__ import annotations

from collections.abc import Sequence

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import GameEvent, GameObject, StackItem
from arbitre.engine.rules.events import triggers
from arbitre.engine.rules.objects import characteristics


@ahead_of(triggers.straight_after)
def watch_auras(game: Game, events: Sequence[GameEvent]) -> None:
    buried = [e.subject for e in events if (e.origin, e.zone) == ("battlefield", "graveyard")]
    for item in [] if game.format_1 else game.triggered:
        if item.source and item.source in buried:
            follow_aura(game, item, item.source)


@implements("2026-08-07", "603.6e", "400.7f")
def follow_aura(game: Game, item: StackItem, aura: GameObject) -> bool:
    """It has gone to the graveyard with what it enchanted, or by a state-based action since."""
    is_for_host = any(e.subject is aura.attached and e.origin == "battlefield" for e in item.events)
    if follows := is_for_host and characteristics.is_a(game, aura, "aura"):
        item.follows += (aura,)
    return follows
