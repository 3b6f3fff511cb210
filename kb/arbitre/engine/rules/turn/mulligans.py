"""Opening hands."""

from __future__ import annotations

from arbitre.engine.citing.citations import answers, implements, question, where_written
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Player
from arbitre.engine.rules.objects import order
from arbitre.engine.rules.turn import steps


def opening_hands(game: Game, first: Player) -> None:
    for player in game.players:
        player.hand = steps.HAND_SIZE
    if any(game.scenario.mulligans.values()):
        take_mulligans(game, first)


def _wanted(game: Game, player: Player) -> int:
    return game.scenario.mulligans.get(player.seat, 0)


def in_rounds(game: Game, players: list[Player]) -> None:
    for count in range(1, max(_wanted(game, player) for player in players) + 1):
        for player in players:
            if _wanted(game, player) >= count:
                _mulligan(game, player, count)


def _mulligan(game: Game, player: Player, count: int) -> None:
    if player.hand == 0:
        raise game.illegal("no-cards-left", player=player)
    if not (order.is_multiplayer(game) and is_free(game, player, count)):
        player.hand -= 1
    game.say("mulligans", player=player, amount=player.hand)


@question
def take_mulligans(game: Game, first: Player) -> None:
    raise Undetermined("mulligan-order")


@answers(take_mulligans)
@implements("2011-09-30", "103.4")
@implements("2026-08-07", "103.5")
@hook
def round_by_round(game: Game, first: Player) -> None:
    in_rounds(game, order.apnap(game, first))


@answers(take_mulligans)
@implements("melee-prose", "mulligan-rules")
@implements("2004-06-01", "101.4")
@implements("2008-02-01", "101.4")
@hook
def one_player_at_a_time(game: Game, first: Player) -> None:
    for player in order.apnap(game, first):
        in_rounds(game, [player])


@where_written
@implements("2008-02-01", "600.5", "101.4a")
@implements("2011-09-30", "800.5", "103.4b")
@implements("2026-08-07", "800.6", "103.5c")
def is_free(game: Game, player: Player, count: int) -> bool:
    if count == 1:
        game.say("free-mulligan", player=player)
    return count == 1
