"""Playing a land."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import GameObject, Player
from arbitre.engine.rules.events import happening, zones
from arbitre.engine.rules.objects import order
from arbitre.engine.rules.stack import casting, priority, ways


@implements("2026-08-07", "305.1", "305.2", "305.2a", "305.2b", "505.6b")
def play_land(game: Game, player: Player, land: GameObject) -> None:
    casting.require_playable(game, player, land, ways.may_play_land(game, player, land))
    own = (t for t in game.turns if t.taking and player in order.active_players(game, t))
    turn = next(own, game.turns[0])
    game.because("305.1", "505.6b")
    casting.require_own_main_phase(game, turn, player)
    game.current = turn
    holder = priority.wait_for(game, turn, player)
    if lands_played(game, player) >= 1:
        game.because("305.2", "305.2a", "305.2b")
        raise game.illegal("second-land", player=player)
    player.lands_played += 1
    game.say("plays-land", player=player, subject=land)
    happening.perform(game, [zones.entering(game, land, player)])
    priority.keep(game, turn, holder)


@hook
def lands_played(game: Game, player: Player) -> int:
    return player.lands_played
