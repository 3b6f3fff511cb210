"""The start of a game in which teams share their turns."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, silent_in, where_written
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of, instead_of
from arbitre.engine.model.state import GameObject, Player
from arbitre.engine.rules.multiplayer import shared_turns
from arbitre.engine.rules.objects import order
from arbitre.engine.rules.turn import mulligans, starting


@instead_of(mulligans.round_by_round, when=shared_turns.in_use)
@implements("2011-09-30", "805.3a", "103.4c")
@implements("2026-08-07", "805.3a", "103.5d")
def starting_team_first(game: Game, first: Player) -> None:
    mulligans.in_rounds(game, shared_turns.team_apnap(game, first))


@ahead_of(mulligans.one_player_at_a_time, when=shared_turns.in_use)
@silent_in("2005-08-01", "2006-07-15")
@where_written
@implements("2008-02-01", "606.6a")
def one_team_at_a_time(game: Game, first: Player) -> bool:
    for members in order.sides(game, first):
        mulligans.in_rounds(game, members)
    return True


@instead_of(starting.taking_first_turn, when=shared_turns.in_use)
@implements("2011-09-30", "805.3", "103.2a")
@implements("2026-08-07", "805.3", "103.1a")
def starting_team(game: Game, first: Player) -> Player:
    return order.side(game, first)[0]


@instead_of(starting.put_down_in_turn, when=shared_turns.in_use)
@implements("2011-09-30", "805.3b", "103.5c")
@implements("2026-08-07", "805.3b", "103.6c")
def teams_begin_on_battlefield(game: Game, first: Player, cards: list[GameObject]) -> None:
    owners = order.one_by_one(game, [card.owner for card in cards], first)
    starting.put_down(game, owners, cards)
