"""The turns that a departed player would have taken."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, unless_silent, where_written
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import ContinuousEffect, Player
from arbitre.engine.rules.events import durations
from arbitre.engine.rules.objects import order


@hook
def turn_comes_round(game: Game, player: Player) -> bool:
    return True


@where_written
@implements("2026-08-07", "800.4k")
def turn_does_not_begin(game: Game, player: Player) -> None:
    if turn_comes_round(game, player):
        game.say("turn-does-not-begin", player=player)


def pass_over(game: Game, giver: Player, taker: Player) -> None:
    """The turn goes by the empty seats between two players."""
    for player in game.leftward(giver):
        if player is taker:
            return
        # A turn shared with a teammate who is still playing does begin.
        if not order.side(game, player):
            miss_turn(game, player)


def miss_turn(game: Game, player: Player) -> None:
    turn_does_not_begin(game, player)
    turn_would_have_begun(game, player)


def turn_would_have_begun(game: Game, player: Player) -> None:
    player.last_known["last-attackers"] = 0
    durations.end_delayed(game, "your-next-turn", [player])
    theirs = (e for e in game.continuous_effects if e.origin.controller is player)
    if over := [effect for effect in theirs if "your-next-" in effect.instruction.until]:
        effects_end_now(game, over)


@unless_silent("duration-of-departed")
@implements("2026-08-07", "800.4m")
def effects_end_now(game: Game, over: list[ContinuousEffect]) -> None:
    """Whichever point of that turn they were to last until."""
    durations.end(game, over)
