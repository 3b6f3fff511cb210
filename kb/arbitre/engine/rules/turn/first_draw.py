"""Who draws on the first turn of a game."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Player
from arbitre.engine.rules.objects import order


def skips_draw(game: Game) -> bool:
    if game.turns_begun != 1:
        return False
    if not order.is_multiplayer(game):
        return first_player_skips_draw(game)
    return skips_in_multiplayer(game)


@hook
def skips_in_multiplayer(game: Game) -> bool:
    return not first_player_draws(game)


@hook
def members_who_draw(game: Game, team: list[Player]) -> list[Player]:
    return team


@implements("2004-draft", "101.5")
@implements("2011-09-30", "103.7a")
@implements("2026-08-07", "103.8a")
def first_player_skips_draw(game: Game) -> bool:
    game.say("skips-first-draw", players=[game.current.player])
    return True


@implements("2004-draft", "101.5")
@implements("2011-09-30", "800.6", "103.7c")
@implements("2026-08-07", "800.7", "103.8c")
def first_player_draws(game: Game) -> bool:
    game.say("keeps-first-draw", player=game.current.player)
    return True
