"""Whom a player may attack."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of, hook
from arbitre.engine.model.state import Player
from arbitre.engine.rules.combat import attacking
from arbitre.engine.rules.objects import influence


@ahead_of(attacking.require_reachable)
def require_reachable(game: Game, player: Player, defender: Player) -> None:
    require_in_range(game, player, defender)
    option = game.options.get("attack")
    if option == "left":
        attack_left(game, player, defender)
    elif option == "right":
        attack_right(game, player, defender)
    require_facing(game, player, defender)


@hook
def require_facing(game: Game, player: Player, defender: Player) -> None:
    """Any limit that a variant's seating sets."""


@implements("melee-prose", "eliminated-players")
@implements("2004-draft", "601.2")
@implements("2008-02-01", "601.3")
@implements("2011-09-30", "801.3")
@implements("2026-08-07", "801.3")
def require_in_range(game: Game, player: Player, defender: Player) -> None:
    if not influence.reaches(game, player, defender):
        raise game.illegal("attack-out-of-range", player=player, other=defender)


@implements("melee-prose", "eliminated-players")
@implements("2004-draft", "604.1a")
@implements("2008-02-01", "604.1a")
@implements("2011-09-30", "803.1a")
@implements("2026-08-07", "803.1a")
def attack_left(game: Game, player: Player, defender: Player) -> None:
    if defender is not game.left_of(player):
        raise game.illegal("attack-left-only", player=player, other=defender)


@unless_silent("no-such-option")
@implements("2004-draft", "604.1b")
@implements("2008-02-01", "604.1b")
@implements("2011-09-30", "803.1b")
@implements("2026-08-07", "803.1b")
def attack_right(game: Game, player: Player, defender: Player) -> None:
    if defender is not game.right_of(player):
        raise game.illegal("attack-right-only", player=player, other=defender)


def require_neighbour(game: Game, player: Player, defender: Player) -> None:
    if defender not in (game.left_of(player), game.right_of(player)):
        raise game.illegal("attack-neighbour-only", player=player, other=defender)
