"""Effects that say that a player wins."""

from __future__ import annotations

from arbitre.engine.citing.citations import answers, implements, question, silent_in, unless_silent
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Player
from arbitre.engine.rules.events import ending
from arbitre.engine.rules.objects import influence, order


@question
def win_by_effect(game: Game, player: Player) -> None:
    raise Undetermined("effect-wins")


@answers(win_by_effect)
@implements("2008-02-01", "102.2b")
@implements("2026-08-07", "104.2b")
def wins_outright(game: Game, player: Player) -> None:
    if influence.is_limited(game):
        opponents_in_range_lose(game, player)
    else:
        ending.finish(game, winning_with(game, player))


@hook
def winning_with(game: Game, player: Player) -> list[Player]:
    if player.team[1:]:
        raise Undetermined("teammates-of-winner")
    return [player]


@answers(win_by_effect)
@implements("2011-09-30", "800.7", "104.3h")
def opponents_lose_instead(game: Game, player: Player) -> None:
    (_beat_opponents if len(game.players) > 2 else wins_outright)(game, player)


@answers(win_by_effect)
@implements("2004-draft", "102.2b")
def opponents_lose_in_any_game(game: Game, player: Player) -> None:
    _beat_opponents(game, player)


def _beat_opponents(game: Game, player: Player) -> None:
    if influence.is_limited(game):
        opponents_in_range_lose(game, player)
    else:
        _defeat(game, player, order.opponents(game, player))


@silent_in("2005-08-01", "2007-09-07")
@unless_silent("effect-wins-with-range")
@implements("2004-draft", "601.6")
@implements("2008-02-01", "601.15", "102.3g")
@implements("2011-09-30", "801.16")
@implements("2026-08-07", "801.14", "104.3h")
def opponents_in_range_lose(game: Game, player: Player) -> None:
    near = [other for other in order.opponents(game, player) if other.seat in player.in_range]
    _defeat(game, player, near)


def _defeat(game: Game, player: Player, opponents: list[Player]) -> None:
    game.say("opponents-lose-instead", player=player)
    ending.lose(game, [other for other in opponents if ending.can(game, other, "lose")])
