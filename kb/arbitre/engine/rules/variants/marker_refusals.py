"""Why a player in Grand Melee cannot act as if it were their turn."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.state import Player
from arbitre.engine.rules.turn import acting
from arbitre.engine.rules.variants import marker_dealing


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


@instead_of(acting.not_their_turn, when=marker_dealing.in_use)
def refuse(game: Game, player: Player) -> Exception:
    holds_one = any(marker.player is player for marker in game.turns)
    return (still_waiting if holds_one else has_no_marker)(game, player)
