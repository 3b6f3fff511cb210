"""Coins and dice, whose results a scenario gives as answers."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameEvent, StackItem
from arbitre.engine.rules.events import happening
from arbitre.engine.rules.objects import amounts, selectors
from arbitre.engine.rules.stack import effects
from arbitre.engine.rules.stack.effects import VERBS


@VERBS.add("flip")
@implements("2026-08-07", "705.2")
def flip(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """Each event has the amount 1 if the flip is won, or for `sides` if it comes up heads."""
    has_winner = "sides" not in effect.words
    results, flips = ["win", "lose"] if has_winner else ["heads", "tails"], []
    for player in selectors.players(game, item, effect.player):
        for _ in range(amounts.value(game, item, effect.amount)):
            result = game.choose(player, "flip", results)
            flips.append(
                GameEvent("flip", player, player, amount=result == results[0], what=result)
            )
    return happening.perform(game, flips)


@VERBS.add("roll")
@implements("2026-08-07", "706.1a", "706.2")
def roll(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """Its size is the die's number of sides, and what the instruction adds to the result."""
    sides, modifier = (amounts.value(game, item, each) for each in effect.size)
    rolls = []
    for player in selectors.players(game, item, effect.player):
        for _ in range(amounts.value(game, item, effect.amount)):
            result = game.choose(player, "roll", range(1, sides + 1)) + modifier
            game.say("rolls", player=player, amount=result)
            rolls.append(GameEvent("roll", player, player, amount=result))
    return happening.perform(game, rolls)


@VERBS.add("results_table")
@implements("2026-08-07", "706.3a")
def results_table(game: Game, item: StackItem, effect: Effect) -> bool:
    """Each row is an `if` on the result."""
    return effects.follow(game, item, effect.then)
