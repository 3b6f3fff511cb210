"""How an Emperor team shares its emperor's result."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import Player
from arbitre.engine.rules.events import ending, winning
from arbitre.engine.rules.objects import order


@implements("2004-draft", "610.5a")
@implements("2008-02-01", "607.5a")
@implements("2011-09-30", "809.5b", "104.3i")
@implements("2026-08-07", "809.5b", "104.3i")
def team_falls_with_emperor(game: Game, players: list[Player]) -> list[Player]:
    return ending.with_teams(game, players, [player for player in players if player.emperor])


@unless_silent("emperor-draws")
@implements("2011-09-30", "809.5c", "104.4h")
@implements("2026-08-07", "809.5c", "104.4h")
def team_draws_with_emperor(game: Game, players: list[Player]) -> list[Player]:
    return ending.with_teams(game, players, [player for player in players if player.emperor])


@unless_silent("teammates-of-winner")
@implements("2026-08-07", "809.5a", "104.2d")
def team_wins_with_emperor(game: Game, player: Player) -> list[Player]:
    return order.team(game, player)


@ahead_of(ending.going_out_with)
def follow_out(game: Game, players: list[Player], result: str) -> list[Player] | None:
    follow = team_falls_with_emperor if result == "lost" else team_draws_with_emperor
    return follow(game, players) if any(player.emperor for player in players) else None


@ahead_of(winning.winning_with)
def follow_to_victory(game: Game, player: Player) -> list[Player] | None:
    return team_wins_with_emperor(game, player) if player.emperor else None
