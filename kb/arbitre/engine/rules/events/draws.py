"""The ways in which a game is drawn without anyone losing."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Player
from arbitre.engine.rules.events import ending
from arbitre.engine.rules.objects import influence


@implements("2026-08-07", "104.4c")
def draw_by_effect(game: Game, player: Player) -> None:
    if influence.is_limited(game):
        draw_within_range(game, player)
    else:
        _draw(game, game.players)


@unless_silent("draw-with-range")
@implements("2011-09-30", "801.17", "104.4e")
@implements("2026-08-07", "801.15", "104.4e")
def draw_within_range(game: Game, player: Player) -> None:
    _draw(game, [other for other in game.players if other.seat in player.in_range])


@implements("2004-draft", "102.4b")
@implements("2008-02-01", "102.4b")
@implements("2011-09-30", "104.4b")
@implements("2026-08-07", "104.4b")
def draw_by_loop(game: Game, involved: list[Player]) -> None:
    game.say("loop", players=involved)
    if influence.is_limited(game):
        loop_within_range(game, involved)
    else:
        _draw(game, game.players)


@unless_silent("draw-with-range")
@implements("2011-09-30", "801.18", "104.4f")
@implements("2026-08-07", "801.16", "104.4f")
def loop_within_range(game: Game, involved: list[Player]) -> None:
    _draw(
        game, [other for other in game.players if any(other.seat in p.in_range for p in involved)]
    )


def _draw(game: Game, players: list[Player]) -> None:
    players = [player for player in players if player.in_game]
    game.say("draw-for", players=players)
    ending.go_out(game, players, "drawn")
