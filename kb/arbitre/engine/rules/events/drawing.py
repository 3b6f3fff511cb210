"""Drawing and discarding cards."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count
from arbitre.engine.model.state import Entity, GameEvent, Player, StackItem
from arbitre.engine.rules.events import happening, zones
from arbitre.engine.rules.objects import amounts, hands, order


@implements("2026-08-07", "121.1", "121.2")
def draw(game: Game, player: Player, cards: int = 1) -> int:
    """How many were drawn."""
    draws = [cards] if game.format_1 else [1] * cards
    tags = ("in-draw-step",) * (game.current.step == "draw")
    proposed = (GameEvent("draw", player, player, amount=amount, tags=tags) for amount in draws)
    done = [event for each in proposed for event in happening.perform(game, [each])]
    return sum(event.amount for event in done if event.kind == "draw")


@happening.COMMITS.add("draw")
def commit(game: Game, events: list[GameEvent]) -> None:
    for event in events:
        player, cards = event.player, event.amount
        under = max(0, cards - hands.above_the_unnamed(game, player))
        unnamed = under if player.library is None else min(under, player.library)
        player.hand += unnamed
        if player.library is not None:
            player.library -= unnamed
        named = hands.top(game, player, cards - unnamed)
        zones.move(game, named, "hand", "draw")
        event.amount = unnamed + len(named)
        player.drew_from_nothing |= event.amount < cards


def discard(game: Game, player: Player, cards: int) -> None:
    """Named cards are kept for as long as there are others."""
    unnamed = min(cards, player.hand)
    player.hand -= unnamed
    for _ in range(cards - unnamed):
        held = sorted(game.cards_in("hand", player), key=lambda card: card.card_id)
        zones.move(game, [game.choose(player, "discard", held)], "graveyard", "discard")


@amounts.of_each("cards-drawn")
def drawn_this_turn(game: Game, item: StackItem, count: Count, player: Entity) -> int:
    return sum(
        each.amount for each in game.history if each.kind == "draw" and each.subject is player
    )


@amounts.of_each("first-of-draw-step")
def is_first_of_draw_step(game: Game, item: StackItem, count: Count, player: Entity) -> bool:
    """Whether this player is in their own draw step, and has drawn nothing in it yet."""
    has_drawn = any("in-draw-step" in e.tags and e.subject is player for e in game.history)
    is_active = player in order.active_players(game, game.current)
    return game.current.step == "draw" and is_active and not has_drawn
