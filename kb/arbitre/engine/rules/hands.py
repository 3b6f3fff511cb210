"""Hands and libraries, which hold a count of unnamed cards beside the scenario's own."""

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameObject, Player
from arbitre.engine.rules import zones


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


@implements("2026-08-07", "121.1", "121.2")
def draw(game: Game, player: Player, cards: int = 1) -> int:
    """Named cards lie at the bottom."""
    unnamed = cards if player.library is None else min(cards, player.library)
    player.hand += unnamed
    if player.library is not None:
        player.library -= unnamed
    last = named(game, player, "library")[: cards - unnamed]
    zones.move(game, last, "hand")
    player.drew_from_nothing |= unnamed + len(last) < cards
    return unnamed + len(last)


def discard(game: Game, player: Player, cards: int) -> None:
    """Named cards are kept for as long as there are others."""
    unnamed = min(cards, player.hand)
    player.hand -= unnamed
    for _ in range(cards - unnamed):
        card = game.choose(player, "discard", named(game, player, "hand"))
        zones.move(game, [card], "graveyard")
