"""Hands and libraries, which hold a count of unnamed cards beside the scenario's own."""

from __future__ import annotations

from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameObject, Player


def size(game: Game, player: Player) -> int:
    return player.hand + len(game.cards_in("hand", player))


def top(game: Game, player: Player, count: int) -> list[GameObject]:
    """The first cards of a library. Which card chance has put there is asked like a choice."""
    if count > 0 and player.library != 0:
        raise game.undetermined("unnamed-cards", player=player)
    left, found = game.cards_in("library", player), list[GameObject]()
    while left and len(found) < count:
        tied = [card for card in left if card.place == left[0].place]
        found.append(game.choose(player, "top-card", tied) if tied[1:] else tied[0])
        left.remove(found[-1])
    for card in reversed(found):
        card.place = -game.tick()
    return found


def make_room_for_named_cards(game: Game) -> None:
    """The cards that a scenario names are among those that it counts."""
    for obj in game.objects.values():
        owner = obj.owner
        if obj.zone in ("hand", "opening-hand") and owner.hand:
            owner.hand -= 1
        elif obj.zone == "library" and owner.library:
            owner.library -= 1
