"""Effects on players who share their turns."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, silent_in, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.state import Player
from arbitre.engine.rules.multiplayer import shared_turns
from arbitre.engine.rules.objects import order
from arbitre.engine.rules.stack import player_effects
from arbitre.engine.rules.turn import extra_turns


@instead_of(player_effects.draw_in_turn, when=shared_turns.in_use)
@implements("2008-02-01", "606.6i")
@implements("2011-09-30", "805.6a")
@implements("2026-08-07", "805.6a", "121.2d")
def draw_by_teams(game: Game, cards: dict[Player, int]) -> None:
    player_effects.draw_in_order(game, order.one_by_one(game, cards), cards)


@instead_of(extra_turns.whose_turns, when=shared_turns.in_use)
@implements("2008-02-01", "606.6h")
@implements("2011-09-30", "805.8")
@implements("2026-08-07", "805.8")
def once_for_each_team(game: Game, players: list[Player]) -> list[Player]:
    """Who stands for each team when one effect adds, skips or takes over turns."""
    teams = list(dict.fromkeys(order.side(game, player)[0] for player in players))
    return teammates_count_once(game, teams) if len(teams) < len(players) else teams


@silent_in("2005-08-01", "2007-02-01")
@unless_silent("one-effect-on-teammates")
@implements("2008-02-01", "606.6h")
@implements("2011-09-30", "805.8")
@implements("2026-08-07", "805.8")
def teammates_count_once(game: Game, teams: list[Player]) -> list[Player]:
    return teams


@instead_of(player_effects.controlled_with, when=shared_turns.in_use)
@implements("2008-02-01", "606.6h")
@implements("2011-09-30", "805.8")
@implements("2026-08-07", "805.8")
def whole_team_is_controlled(game: Game, player: Player) -> list[Player]:
    return order.side(game, player)
