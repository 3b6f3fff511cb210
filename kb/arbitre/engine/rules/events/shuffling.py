"""Shuffling a library."""

from __future__ import annotations

from collections.abc import Collection

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameEvent, GameObject, Player
from arbitre.engine.rules.events import happening
from arbitre.engine.rules.objects import hands


@implements("2026-08-07", "701.24a", "701.24e", "701.24g")
def shuffle(game: Game, player: Player, placed: Collection[GameObject] = ()) -> None:
    """Cards with one place are in an order that nobody knows."""
    cards = [card for card in game.cards_in("library", player) if card not in placed]
    place = game.tick()
    for card in cards:
        card.place = place
    game.because(
        "701.24a",
        *["701.24e"] * (len(cards) < 2 and player.library == 0),
        *["701.24g"] * bool(placed),
    )
    game.say("shuffles", player=player)
    if cards and hands.unnamed(player, "library"):
        game.say("named-cards-sink", subjects=cards)
    happening.perform(game, [GameEvent("shuffle", player, player)])


def after_moves(game: Game, moves: list[GameEvent]) -> None:
    """For the cards that a replacement effect shuffles in."""
    placed = [move.becomes for move in moves if move.becomes and "shuffle" not in move.tags]
    for card in (move.becomes for move in moves if "shuffle" in move.tags):
        if card:
            shuffle(game, card.owner, [each for each in placed if each.zone == "library"])
