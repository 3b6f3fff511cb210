"""Hands and libraries, which hold a count of unnamed cards beside the scenario's own."""

from __future__ import annotations

from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameObject, Player


def named(game: Game, player: Player, zone: str) -> list[GameObject]:
    return [obj for obj in game.objects.values() if obj.owner is player and obj.zone == zone]


def size(game: Game, player: Player) -> int:
    return player.hand + len(named(game, player, "hand"))


def make_room_for_named_cards(game: Game) -> None:
    """The cards that a scenario names are among those that it counts."""
    for obj in game.objects.values():
        owner = obj.owner
        if obj.zone in ("hand", "opening-hand") and owner.hand:
            owner.hand -= 1
        elif obj.zone == "library" and owner.library:
            owner.library -= 1
