"""How Grand Melee's turn markers are handed out."""

from __future__ import annotations

from arbitre.engine.citing.citations import answers, implements, question
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.state import Player, Turn
from arbitre.engine.rules.turn import turns


def in_use(game: Game) -> bool:
    return bool(game.options.get("markers"))


@question
def marker_count(game: Game, players: int, starting: bool = False) -> int:
    raise Undetermined("no-such-variant")


@answers(marker_count)
@implements("2004-draft", "607.7a")
@implements("2008-02-01", "608.4a")
@implements("2011-09-30", "807.4a")
@implements("2026-08-07", "807.4a")
def one_for_each_four_players(game: Game, players: int, starting: bool = False) -> int:
    if starting:
        game.say("markers-in-use", count=players // 4)
    return players // 4


@answers(marker_count)
@implements("melee-prose", "simultaneous-turns")
def turns_by_spell_range(game: Game, players: int, starting: bool = False) -> int:
    count = players // (1 + sphere_size(game))
    if starting:
        game.say("markers-in-use", count=count)
    return count


def sphere_size(game: Game) -> int:
    return 2 * (game.players[0].range or len(game.players)) + 1


@instead_of(turns.hand_out, when=in_use)
@implements("2004-draft", "607.7")
@implements("2008-02-01", "608.4")
@implements("2011-09-30", "807.4")
@implements("2026-08-07", "807.4")
def use_markers(game: Game, first: Player) -> None:
    ring = [player for player in (first, *game.leftward(first)) if player.in_game]
    count = marker_count(game, len(ring), starting=True) or int(game.scenario.keep_last_marker)
    if not count:
        raise Undetermined("no-marker-left")
    hand_out(game, ring, count)


@question
def hand_out(game: Game, ring: list[Player], count: int) -> None:
    raise Undetermined("no-such-variant")


@answers(hand_out)
@implements("2004-draft", "607.7a")
@implements("2008-02-01", "608.4b")
@implements("2011-09-30", "807.4b")
@implements("2026-08-07", "807.4b")
def every_fourth_seat(game: Game, ring: list[Player], count: int) -> None:
    _place(game, ring[::4][:count])


@answers(hand_out)
@implements("melee-prose", "simultaneous-turns")
def evenly_spaced(game: Game, ring: list[Player], count: int) -> None:
    _place(game, [ring[index * len(ring) // count] for index in range(count)])


def _place(game: Game, holders: list[Player]) -> None:
    game.turns = [Turn(number, holder) for number, holder in enumerate(holders, 1)]
    for marker in game.turns:
        game.say("marker-dealt", marker=marker, player=marker.player)
