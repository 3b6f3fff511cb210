"""Playing a land."""

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Arrival, GameObject, Player
from arbitre.engine.rules import casting, order, priority, zones


@implements("2026-08-07", "305.1", "305.2", "305.2a", "305.2b", "505.6b")
def play_land(game: Game, player: Player, land: GameObject) -> None:
    casting.require_in_hand(game, player, land, land=True)
    own = (t for t in game.turns if t.taking and player in order.active_players(game, t))
    turn = next(own, game.turns[0])
    game.because("305.1", "505.6b")
    casting.require_own_main_phase(game, turn, player)
    game.current = turn
    holder = priority.wait_for(game, turn, player)
    played = (
        own_land_drop(game, player) if game.options.get("shared-turns") else player.lands_played
    )
    if played >= 1:
        game.because("305.2", "305.2a", "305.2b")
        raise game.illegal("second-land", player=player)
    player.lands_played += 1
    game.say("plays-land", player=player, subject=land)
    zones.enter(game, [Arrival(land, player)])
    priority.keep(game, turn, holder)


@implements("2008-02-01", "606.6e")
@implements("2011-09-30", "805.4c")
@implements("2026-08-07", "805.4c")
def own_land_drop(game: Game, player: Player) -> int:
    """Only this player's own lands count against them."""
    return player.lands_played
