"""The players and objects that are named by way of another."""

from __future__ import annotations

from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Related
from arbitre.engine.model.state import Entity, GameObject, Player, StackItem
from arbitre.engine.rules.objects import amounts, hands, selectors
from arbitre.engine.rules.objects.selectors import RELATIONS, Found


@RELATIONS.add("controller")
def controllers(game: Game, item: StackItem, related: Related) -> Found:
    """A player stands for themself."""
    return [selectors.player_of(each) for each in selectors.referred_to(game, item, related.of)]


@RELATIONS.add("owner")
def owners(game: Game, item: StackItem, related: Related) -> Found:
    return [obj.owner for obj in selectors.any_of(game, item, related.of)]


@RELATIONS.add("last")
def last_named(game: Game, item: StackItem, related: Related) -> Found:
    return selectors.referred_to(game, item, related.of)[-1:]


@RELATIONS.add("top")
def top_of_library(game: Game, item: StackItem, related: Related) -> Found:
    found: list[Entity] = []
    for player in selectors.referred_to(game, item, related.of):
        if isinstance(player, Player):
            found += hands.top(game, player, amounts.value(game, item, related.amount, player))
    return found


@RELATIONS.add("top-until")
def top_until_found(game: Game, item: StackItem, related: Related) -> Found:
    """Down to the first card of which the amount, as a condition, holds."""
    found: list[Entity] = []
    for player in selectors.players(game, item, related.of):
        seen: list[GameObject] = []
        while len(more := hands.top(game, player, len(seen) + 1)) > len(seen):
            seen = more
            if amounts.value(game, item, related.amount, seen[-1]) > 0:
                break
        found += seen
    return found
