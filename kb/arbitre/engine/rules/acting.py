"""Whether a player is in a position to act at all."""

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Player, Turn
from arbitre.engine.rules import order, steps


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
    if any(marker.player is player for marker in game.turns):
        raise still_waiting(game, player)
    if game.options.get("markers"):
        raise has_no_marker(game, player)
    raise game.illegal("not-their-turn", player=player)


@implements("melee-prose", "spheres-of-influence")
@implements("2004-draft", "607.7b")
@implements("2008-02-01", "608.4c")
@implements("2011-09-30", "807.4d")
@implements("2026-08-07", "807.4d")
def still_waiting(game: Game, player: Player) -> Exception:
    return game.illegal("still-waiting", player=player)


@implements("melee-prose", "simultaneous-turns")
@implements("2004-draft", "607.7")
@implements("2008-02-01", "608.4")
@implements("2011-09-30", "807.4")
@implements("2026-08-07", "807.4")
def has_no_marker(game: Game, player: Player) -> Exception:
    return game.illegal("not-their-turn", player=player)


@implements("2026-08-07", "500.1", "506.1")
def require_still_to_come(game: Game, turn: Turn, step: str) -> None:
    if step not in turn.upcoming:
        game.because("506.1" if step in steps.COMBAT_STEPS else "500.1")
        raise game.illegal("step-is-over", step=step)
