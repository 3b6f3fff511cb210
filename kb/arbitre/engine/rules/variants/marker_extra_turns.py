"""Extra turns in Grand Melee."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of, instead_of
from arbitre.engine.model.state import Player, Turn
from arbitre.engine.rules.turn import extra_turns, turns
from arbitre.engine.rules.variants import marker_dealing, marker_spacing


@unless_silent("extra-turn-with-markers")
@implements("2004-06-01", "300.6")
@implements("2008-02-01", "608.4d")
@implements("2011-09-30", "807.4i")
@implements("2026-08-07", "807.4i")
def add_to_own_turn(game: Game, player: Player) -> None:
    player.extra_turns += 1
    game.say("extra-turn", player=player)


def put_off(game: Game, player: Player) -> None:
    if player.extra_turns and player.in_game:
        take_before_next_turn(game, player)


@unless_silent("extra-turn-with-markers")
@implements("2004-draft", "607.7d")
@implements("2008-02-01", "608.4f")
@implements("2011-09-30", "807.4j")
@implements("2026-08-07", "807.4j")
def take_before_next_turn(game: Game, player: Player) -> None:
    _owe(game, player)


def _owe(game: Game, player: Player) -> None:
    player.owed_turns += player.extra_turns
    player.extra_turns = 0
    game.say("extra-turn-put-off", player=player)


@unless_silent("extra-turn-with-markers")
@implements("2008-02-01", "608.4d")
@implements("2011-09-30", "807.4i")
@implements("2026-08-07", "807.4i")
def keeps_marker(game: Game, marker: Turn) -> bool:
    player = marker.player
    caught_up = any(other.player is player for other in game.turns if other is not marker)
    if caught_up or marker_spacing.nearby(game, marker, game.leftward(player)[::-1]):
        _owe(game, player)
        return False
    player.extra_turns -= 1
    marker.kept = True
    game.say("keeps-marker", player=player, marker=marker)
    return True


@implements("2008-02-01", "608.4d")
@implements("2011-09-30", "807.4i")
@implements("2026-08-07", "807.4i")
def must_wait(game: Game, marker: Turn) -> bool:
    ahead = marker_spacing.nearby(game, marker, game.leftward(marker.player))
    return marker_spacing.waits_for(game, marker, ahead)


@implements("2004-draft", "607.7d")
@implements("2008-02-01", "608.4f")
@implements("2011-09-30", "807.4j")
@implements("2026-08-07", "807.4j")
def begin_owed_turn(game: Game, marker: Turn) -> None:
    marker.player.owed_turns -= 1
    marker.owed = True
    game.say("owed-turn", player=marker.player)


@instead_of(extra_turns.grant, when=marker_dealing.in_use)
def grant(game: Game, player: Player) -> None:
    if any(marker.taking and marker.player is player for marker in game.turns):
        add_to_own_turn(game, player)
    else:
        player.extra_turns += 1
        put_off(game, player)


@ahead_of(turns.before_beginning, when=marker_dealing.in_use)
def owed_turn_comes_first(game: Game, marker: Turn) -> None:
    if marker.player.owed_turns and not marker.kept:
        begin_owed_turn(game, marker)
