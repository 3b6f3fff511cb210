"""What a whole Two-Headed Giant team cannot do, when one of its members cannot."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, where_written
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of, instead_of, playing
from arbitre.engine.model.state import Player
from arbitre.engine.rules.events import ending, life
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import order


def forbids_team(game: Game, player: Player, what: str) -> bool:
    return any(continuous.forbids(game, member, what) for member in order.team(game, player))


@where_written
@implements("2011-09-30", "810.9g")
@implements("2026-08-07", "810.9g")
def team_cannot_gain(game: Game, player: Player) -> bool:
    return forbids_team(game, player, "gain-life")


@where_written
@implements("2011-09-30", "810.9h")
@implements("2026-08-07", "810.9h")
def team_cannot_lose(game: Game, player: Player) -> bool:
    return forbids_team(game, player, "lose-life")


@where_written
@implements("2011-09-30", "810.10c")
@implements("2026-08-07", "810.10c")
def team_cannot_be_poisoned(game: Game, player: Player) -> bool:
    return forbids_team(game, player, "get-poison")


@instead_of(ending.is_barred, when=playing("two-headed-giant"))
@implements("2004-draft", "609.5b")
@implements("2008-02-01", "606.8b")
@implements("2011-09-30", "810.8a")
@implements("2026-08-07", "810.8a")
def team_is_barred(game: Game, player: Player, what: str) -> bool:
    return forbids_team(game, player, what)


@ahead_of(life.is_barred, when=playing("two-headed-giant"))
def shares_the_ban(game: Game, player: Player, what: str) -> bool:
    rules = {
        "gain-life": team_cannot_gain,
        "lose-life": team_cannot_lose,
        "get-poison": team_cannot_be_poisoned,
    }
    return rules[what](game, player)
