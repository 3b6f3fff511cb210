"""Effects that keep damage from taking a life total below some number."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Player
from arbitre.engine.rules.events import life
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts


def hold_back(game: Game, player: Player, amount: int) -> bool:
    """The loss waits for the other results of the damage. A total already lower has no floor."""
    effects = continuous.applying_to(game, player, "life_floor")
    floors = [amounts.value(game, each.origin, each.instruction.amount) for each in effects]
    if floors := [floor for floor in floors if floor <= player.life.total]:
        lost, _ = game.trace.held_back.get(player, (0, 0))
        game.trace.held_back[player] = lost + amount, max(floors)
    return bool(floors)


@implements("2026-08-07", "120.4d")
def settle(game: Game) -> None:
    """The effect sees the whole event, with any life that is gained in it."""
    held, game.trace.held_back = game.trace.held_back, {}
    for player, (amount, floor) in held.items():
        if player.life.total - amount < floor:
            amount = player.life.total - floor
            game.say("life-floor", player=player, amount=floor)
        life.adjust(game, {player: -amount})
