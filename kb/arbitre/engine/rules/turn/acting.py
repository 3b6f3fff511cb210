"""Whether a player is in a position to act at all."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Player, Turn
from arbitre.engine.rules.objects import order
from arbitre.engine.rules.turn import steps


@implements("2004-draft", "102.1")
@implements("2011-09-30", "104.1")
@implements("2026-08-07", "104.1")
def require_game_on(game: Game) -> None:
    if game.over:
        raise game.illegal("game-is-over")


@implements("2004-draft", "102.6")
@implements("2008-02-01", "102.5")
@implements("2011-09-30", "104.5")
@implements("2026-08-07", "104.5")
def require_in_game(game: Game, player: Player) -> Player:
    if not player.in_game:
        raise game.illegal("has-left", player=player)
    return player


@implements("2026-08-07", "102.1")
def turn_of(game: Game, player: Player) -> Turn:
    for turn in game.turns:
        if turn.taking and (turn.player is player or player in order.side(game, turn.player)):
            return turn
    require_in_game(game, player)
    raise not_their_turn(game, player)


@hook
def not_their_turn(game: Game, player: Player) -> Exception:
    return game.illegal("not-their-turn", player=player)


@implements("2026-08-07", "500.1", "506.1")
def require_still_to_come(game: Game, turn: Turn, step: str) -> None:
    if step not in turn.upcoming:
        game.because("506.1" if step in steps.COMBAT_STEPS else "500.1")
        raise game.illegal("step-is-over", step=step)
