"""The combat rules that Two-Headed Giant once had to itself."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, silent_in, where_written
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of, playing
from arbitre.engine.model.state import Player, StackItem, Turn
from arbitre.engine.rules.combat import defenders
from arbitre.engine.rules.multiplayer import team_combat
from arbitre.engine.rules.objects import order, selectors


@ahead_of(team_combat.defending_team, when=playing("two-headed-giant"))
@silent_in("2018-04-27", "2026-08-07")
@where_written
@implements("2008-02-01", "606.7a")
@implements("2011-09-30", "810.7a")
def other_giant_defends(game: Game, turn: Turn, opponents: list[Player]) -> list[Player]:
    game.say("defenders", players=opponents)
    return opponents


@ahead_of(team_combat.one_of_the_team, when=playing("two-headed-giant"))
@silent_in("2005-08-01", "2006-10-01")
@silent_in("2018-04-27", "2026-08-07")
@where_written
@implements("2008-02-01", "606.7a")
@implements("2011-09-30", "810.7b")
def either_defender(game: Game, item: StackItem) -> Player:
    return game.choose(item.controller, "player", game.current.combat.defenders)


@ahead_of(defenders.facing, when=playing("two-headed-giant"))
@silent_in("2018-04-27", "2026-08-07")
@where_written
@implements("2008-02-01", "606.7a", "606.7b")
@implements("2011-09-30", "810.7b", "810.7c")
def the_whole_giant(game: Game, defender: Player) -> list[Player]:
    return order.side(game, defender)


@ahead_of(selectors.one_attacking_player, when=playing("two-headed-giant"))
@silent_in("2005-08-01", "2006-10-01")
@silent_in("2018-04-27", "2026-08-07")
@where_written
@implements("2008-02-01", "606.7a")
@implements("2011-09-30", "810.7b")
def either_attacking_player(game: Game, item: StackItem, attackers: list[Player]) -> Player:
    return game.choose(item.controller, "player", attackers)
