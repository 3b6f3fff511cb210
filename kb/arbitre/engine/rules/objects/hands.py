"""Hands and libraries, which hold a count of unnamed cards beside the scenario's own."""

from __future__ import annotations

from collections.abc import Iterable

from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameObject, Player


def size(game: Game, player: Player) -> int:
    return player.hand + len(game.cards_in("hand", player))


def unnamed(player: Player, zone: str) -> bool:
    """Whether it holds cards that the scenario does not list."""
    return player.library != 0 if zone == "library" else zone == "hand" and player.hand > 0


def above_the_unnamed(game: Game, player: Player) -> int:
    """Named cards lie under the others, but for those that have been put on top."""
    return 0 if game.format_1 else sum(card.place < 0 for card in game.cards_in("library", player))


def top(game: Game, player: Player, count: int) -> list[GameObject]:
    """The first cards of a library. Which card chance has put there is asked like a choice."""
    if unnamed(player, "library") and count > above_the_unnamed(game, player):
        raise game.undetermined("unnamed-cards", player=player)
    left = [card for card in game.cards_in("library", player) if not card.token]
    found = list[GameObject]()
    while left and len(found) < count:
        tied = [card for card in left if card.place == left[0].place]
        found.append(tied[0] if are_alike(tied) else game.choose(player, "top-card", tied))
        left.remove(found[-1])
    for card in reversed(found):
        card.place = -game.tick()
    return found


def are_alike(cards: Iterable[GameObject]) -> bool:
    return len({card.printed.name for card in cards}) < 2


def make_room_for_named_cards(game: Game) -> None:
    """The cards that a scenario names are among those that it counts."""
    for obj in game.objects.values():
        owner = obj.owner
        if obj.zone in ("hand", "opening-hand") and owner.hand:
            owner.hand -= 1
        elif obj.zone == "library" and owner.library:
            owner.library -= 1
