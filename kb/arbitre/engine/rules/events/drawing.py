"""Drawing and discarding cards."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Player
from arbitre.engine.rules.events import zones
from arbitre.engine.rules.objects import hands


@implements("2026-08-07", "121.1", "121.2")
def draw(game: Game, player: Player, cards: int = 1) -> int:
    """Named cards lie at the bottom."""
    unnamed = cards if player.library is None else min(cards, player.library)
    player.hand += unnamed
    if player.library is not None:
        player.library -= unnamed
    last = hands.named(game, player, "library")[: cards - unnamed]
    zones.move(game, last, "hand")
    player.drew_from_nothing |= unnamed + len(last) < cards
    return unnamed + len(last)


def discard(game: Game, player: Player, cards: int) -> None:
    """Named cards are kept for as long as there are others."""
    unnamed = min(cards, player.hand)
    player.hand -= unnamed
    for _ in range(cards - unnamed):
        card = game.choose(player, "discard", hands.named(game, player, "hand"))
        zones.move(game, [card], "graveyard")
