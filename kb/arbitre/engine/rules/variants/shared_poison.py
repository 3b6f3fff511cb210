"""The poison counters that a Two-Headed Giant team shares."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, where_written
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.state import Player, Pool
from arbitre.engine.rules.events import life
from arbitre.engine.rules.objects import amounts, order


@where_written
@implements("2011-09-30", "810.10")
@implements("2026-08-07", "810.10")
def share_poison(game: Game, members: list[Player]) -> Pool:
    for player in members:
        player.poison = members[0].poison
    return members[0].poison


def is_shared(game: Game) -> bool:
    return len({player.poison for player in game.players}) < len(game.players)


@instead_of(amounts.poison_among, when=is_shared)
@implements("2011-09-30", "810.10a")
@implements("2026-08-07", "810.10a")
def team_poison(game: Game, players: list[Player]) -> int:
    return sum(pool.total for pool in {player.poison for player in players})


@instead_of(life.remove_poison, when=is_shared)
@implements("2011-09-30", "810.10b")
@implements("2026-08-07", "810.10b")
def team_loses_poison(game: Game, player: Player, counters: int) -> None:
    player.poison.total = max(0, player.poison.total - counters)
    game.say("poison-now", players=order.team(game, player), amount=player.poison.total)


@implements("2011-09-30", "810.10d")
@implements("2026-08-07", "810.10d")
def team_is_poisoned(game: Game, player: Player) -> bool:
    return player.poison.total >= 1
