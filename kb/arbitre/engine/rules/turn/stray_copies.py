"""The end of a copy of a spell."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameEvent
from arbitre.engine.rules.events import zones
from arbitre.engine.rules.turn import findings, state_based


@implements("2026-08-07", "704.5e", "707.10a")
def cease_to_exist(game: Game) -> list[GameEvent]:
    copies = (obj for obj in game.objects.values() if obj.is_copy)
    return [
        zones.moving(obj, "gone")
        for obj in copies
        if findings.found(game, obj.zone not in ("stack", "gone"), obj, "stray-copy")
    ]


state_based.FURTHER.append(cease_to_exist)
