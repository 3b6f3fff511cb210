"""How a Two-Headed Giant team wins or loses as one."""

from __future__ import annotations

from arbitre.engine.citing.citations import answers, implements, question, where_written
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of, instead_of, playing
from arbitre.engine.model.state import Player
from arbitre.engine.rules.events import ending, winning
from arbitre.engine.rules.turn import findings, losing


@ahead_of(ending.conceding_with, when=playing("two-headed-giant"))
@where_written
@implements("2008-02-01", "606.8c")
@implements("2011-09-30", "810.8b")
@implements("2026-08-07", "810.8b")
def team_concedes(game: Game, players: list[Player]) -> list[Player]:
    return ending.with_teams(game, players, players)


@ahead_of(ending.losing_with, when=playing("two-headed-giant"))
@where_written
@implements("2008-02-01", "606.8b")
@implements("2011-09-30", "810.8a")
@implements("2026-08-07", "810.8a")
def giants_go_together(game: Game, players: list[Player]) -> list[Player]:
    return ending.with_teams(game, players, players)


@instead_of(losing.lacks_life, when=playing("two-headed-giant"))
@implements("2004-draft", "609.5b")
@implements("2008-02-01", "606.8a")
@implements("2011-09-30", "810.8c")
@implements("2026-08-07", "810.8c", "704.6a")
def team_out_of_life(game: Game, player: Player) -> bool:
    return findings.found(game, player.life.total <= 0, player, "no-team-life")


@instead_of(losing.has_too_much_poison, when=playing("two-headed-giant"))
@question
def team_too_poisoned(game: Game, player: Player) -> bool:
    """Before poison was shared, each player had their own count."""
    return losing.too_poisoned(game, player)


@answers(team_too_poisoned)
@implements("2011-09-30", "810.8d")
@implements("2026-08-07", "810.8d", "704.6b")
def fifteen_shared_counters(game: Game, player: Player) -> bool:
    limit = 15 + extra_poison_allowed(game, player)
    return findings.found(game, player.poison.total >= limit, player, "too-poisoned")


@implements("2011-09-30", "810.11")
@implements("2026-08-07", "810.11")
def extra_poison_allowed(game: Game, player: Player) -> int:
    return 5 * (len(player.team) - 2)


@instead_of(winning.winning_with, when=playing("two-headed-giant"))
def win_together(game: Game, player: Player) -> list[Player]:
    return giants_go_together(game, [player])
