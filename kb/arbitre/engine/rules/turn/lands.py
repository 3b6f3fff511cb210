"""Playing a land."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import GameObject, Player, Turn
from arbitre.engine.rules.events import happening, zones
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, order
from arbitre.engine.rules.stack import casting, effects, priority, ways

effects.RULE_CHANGES.add("more_lands")


@implements("2026-08-07", "305.1", "305.2", "305.2a", "305.2b", "505.6b")
def play_land(game: Game, player: Player, land: GameObject) -> None:
    is_allowed = ways.may_play_land(game, player, land)
    if not is_allowed and land.owner is player and not game.format_1:
        game.because("305.1")
        raise game.illegal("not-playable", player=player, subject=land)
    casting.require_playable(game, player, land, is_allowed)
    own = (t for t in game.turns if t.taking and player in order.active_players(game, t))
    turn = next(own, game.turns[0])
    require_own_turn(game, turn, player)
    game.because("305.1", "505.6b")
    if game.format_1 or not casting.has_instant_timing(game, land):
        casting.require_own_main_phase(game, turn, player)
    game.current = turn
    holder = priority.wait_for(game, turn, player)
    require_not_forbidden(game, player)
    if lands_played(game, player) >= lands_allowed(game, player):
        game.because("305.2", "305.2a", "305.2b")
        raise game.illegal("second-land", player=player)
    player.lands_played += 1
    game.say("plays-land", player=player, subject=land)
    happening.perform(game, [replace(zones.entering(game, land, player), tags=("play",))])
    priority.keep(game, turn, holder)


@implements("2026-08-07", "101.2")
def require_not_forbidden(game: Game, player: Player) -> None:
    if not game.format_1 and continuous.forbids(game, player, "play-lands"):
        raise game.illegal("lands-forbidden", player=player)


@implements("2026-08-07", "305.3")
def require_own_turn(game: Game, turn: Turn, player: Player) -> None:
    if player not in order.active_players(game, turn) and not game.format_1:
        raise game.illegal("not-own-turn-for-land", player=player)


def lands_allowed(game: Game, player: Player) -> int:
    more = continuous.applying_to(game, player, "more_lands")
    return 1 + sum(amounts.value(game, each.origin, each.instruction.amount) for each in more)


@hook
def lands_played(game: Game, player: Player) -> int:
    return player.lands_played
