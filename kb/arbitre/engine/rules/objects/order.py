"""Who is on whose side, and in what order they act."""

from __future__ import annotations

from collections.abc import Collection

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Player, Turn


@implements("2004-draft", "200.3", "200.3a")
@implements("2011-09-30", "102.3")
@implements("2026-08-07", "102.2", "102.3")
@hook
def opponents(game: Game, player: Player) -> list[Player]:
    others = [other for other in game.leftward(player) if other.in_game]
    return [other for other in others if other.seat not in player.team]


def team(game: Game, player: Player) -> list[Player]:
    """The player with any teammates, whether or not they are still in the game."""
    return [game.player(seat) for seat in player.team] or [player]


def side(game: Game, player: Player) -> list[Player]:
    """Those still in the game who take their turn when this player does."""
    return [member for member in taking_turns_with(game, player) if member.in_game]


@hook
def taking_turns_with(game: Game, player: Player) -> list[Player]:
    return [player]


@implements("2026-08-07", "102.1")
@hook
def active_players(game: Game, turn: Turn) -> list[Player]:
    return [turn.player] if turn.player.in_game else []


@implements("2004-draft", "103.4")
@implements("2008-02-01", "103.4")
@implements("2011-09-30", "101.4")
@implements("2026-08-07", "101.4")
@hook
def apnap(game: Game, active: Player) -> list[Player]:
    return [player for player in (active, *game.leftward(active)) if player.in_game]


@hook
def one_by_one(
    game: Game, players: Collection[object], first: Player | None = None
) -> list[Player]:
    """Those of these who are in the game, in the order in which they choose or act together."""
    return [player for player in apnap(game, first or game.current.player) if player in players]


def sides(game: Game, active: Player) -> list[list[Player]]:
    """The players in APNAP order, grouped by the turn that they share."""
    groups = (side(game, player) for player in apnap(game, active))
    return list({group[0]: group for group in groups}.values())


@implements("2008-02-01", "606.3")
@implements("2011-09-30", "805.2")
@implements("2026-08-07", "805.2")
def primary_player(game: Game, player: Player) -> Player:
    """Who has the last word on a team's choice."""
    return side(game, player)[0]


@implements("2008-02-01", "600.1")
@implements("2011-09-30", "800.1")
@implements("2026-08-07", "800.1")
def is_multiplayer(game: Game) -> bool:
    return len(game.players) > 2
