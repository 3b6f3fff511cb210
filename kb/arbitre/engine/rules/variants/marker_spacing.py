"""The seats that lie between turn markers."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, where_written
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.state import Player, Turn
from arbitre.engine.rules.objects import influence
from arbitre.engine.rules.turn import missed_turns
from arbitre.engine.rules.variants import marker_dealing


def nearby(game: Game, marker: Turn, seats: list[Player]) -> list[Turn]:
    """The other markers in the first three of these seats, not counting seats left bare."""
    others = [other for other in game.turns if other is not marker]
    holders = {other.player for other in others}
    three = [player for player in seats if player.in_game or player in holders][:3]
    return [other for other in others if other.player in three]


def waits_for(game: Game, marker: Turn, others: list[Turn]) -> bool:
    if others and not marker.told:
        marker.told = True
        game.say("waits", player=marker.player, marker=marker, other=others[0].player)
    return bool(others)


@where_written
@implements("2011-09-30", "807.4h")
@implements("2026-08-07", "807.4h")
def keep_neighbours_apart(game: Game, gone: list[Player]) -> None:
    for right, left in dict.fromkeys((game.right_of(seat), game.left_of(seat)) for seat in gone):
        if left.seat not in right.in_range:
            game.say("still-apart", player=right, other=left)


@where_written
@implements("melee-prose", "eliminated-seats")
def remove_positions_passed(game: Game, giver: Player, taker: Player) -> None:
    empty = [player for player in game.players if player.seated and not player.in_game]
    passed = [player for player in empty if {giver.seat, taker.seat} & player.in_range]
    for player in passed:
        player.seated = False
    if passed:
        influence.measure(game)
        game.say("seats-close", players=passed)


@instead_of(missed_turns.turn_comes_round, when=marker_dealing.in_use)
def seat_still_counts(game: Game, player: Player) -> bool:
    return player.seated
