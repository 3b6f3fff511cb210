"""Who acts, and in what order, when teams share their turns."""

from __future__ import annotations

from collections.abc import Collection

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.state import Player, StackItem, Turn
from arbitre.engine.rules.objects import order
from arbitre.engine.rules.stack import priority, trigger_order


def in_use(game: Game) -> bool:
    return bool(game.options.get("shared-turns"))


@instead_of(order.taking_turns_with, when=in_use)
@implements("2008-02-01", "606.4b")
@implements("2011-09-30", "805.4")
@implements("2026-08-07", "805.4")
def team_taking_turns(game: Game, player: Player) -> list[Player]:
    return order.team(game, player)


@instead_of(order.active_players, when=in_use)
@implements("2008-02-01", "606.6d")
@implements("2011-09-30", "805.4a")
@implements("2026-08-07", "805.4a")
def active_team(game: Game, turn: Turn) -> list[Player]:
    return order.side(game, turn.player)


@instead_of(order.apnap, when=in_use)
@implements("2008-02-01", "606.6d")
@implements("2011-09-30", "805.6")
@implements("2026-08-07", "805.6")
def team_apnap(game: Game, active: Player) -> list[Player]:
    first = order.team(game, active)[0]
    return [player for player in (first, *game.leftward(first)) if player.in_game]


@instead_of(order.one_by_one, when=lambda game: in_use(game) and not game.format_1)
@implements("2026-08-07", "805.6")
def as_each_team_likes(
    game: Game, players: Collection[object], first: Player | None = None
) -> list[Player]:
    """Unless the team names a seat to go `next`, its members go from right to left."""
    ordered = []
    for members in order.sides(game, first or game.current.player):
        seats = [member.seat for member in members if member in players]
        while seats:
            seats.remove(seat := game.choose(members[0], "next", seats, seats[0]))
            ordered.append(game.player(seat))
    return ordered


@instead_of(priority.entitled, when=in_use)
@implements("2008-02-01", "606.6c", "606.6g")
@implements("2011-09-30", "805.5", "805.5b")
@implements("2026-08-07", "805.5", "805.5b")
def teams_have_priority(game: Game, turn: Turn) -> list[Player]:
    return [members[0] for members in order.sides(game, turn.player)]


@instead_of(priority.holder_for, when=in_use)
@implements("2008-02-01", "606.6e")
@implements("2011-09-30", "805.5a")
@implements("2026-08-07", "805.5a")
def team_member_acts(game: Game, player: Player) -> Player:
    return order.side(game, player)[0]


@instead_of(trigger_order.in_apnap_order, when=in_use)
@implements("2008-02-01", "606.6f")
@implements("2011-09-30", "805.7")
@implements("2026-08-07", "805.7")
def team_by_team(game: Game, waiting: list[StackItem]) -> None:
    for members in order.sides(game, game.current.player):
        if theirs := [item for item in waiting if item.controller in members]:
            trigger_order.in_chosen_order(game, order.primary_player(game, members[0]), theirs)
