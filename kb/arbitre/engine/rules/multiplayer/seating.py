"""Where teams sit."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Player


def _teams(game: Game, alternating: bool) -> list[tuple[int, ...]]:
    asked, seats = game.scenario.teams, tuple(range(1, len(game.players) + 1))
    if not isinstance(asked, int):
        return list(asked)
    if alternating:
        return [seats[index::asked] for index in range(asked)]
    return [seats[i * len(seats) // asked : (i + 1) * len(seats) // asked] for i in range(asked)]


def form_teams(game: Game, alternating: bool = False) -> list[tuple[int, ...]]:
    return _join(game, _teams(game, alternating))


def _join(game: Game, teams: list[tuple[int, ...]]) -> list[tuple[int, ...]]:
    for team in teams:
        for seat in team:
            game.player(seat).team = team
    return teams


def are_equal(teams: list[tuple[int, ...]]) -> bool:
    return len({len(team) for team in teams}) == 1


def start_with(game: Game, teams: list[tuple[int, ...]], place: int) -> Player:
    """The player at this place in the first team, from whom unlisted seats are numbered."""
    first, size = teams[0][place], len(game.players)
    if isinstance(game.scenario.teams, int):
        teams = _join(game, [tuple((s - first) % size + 1 for s in team) for team in teams])
    game.say("goes-first", player=game.player(teams[0][place]))
    return game.player(teams[0][place])


def are_adjacent(game: Game, team: tuple[int, ...]) -> bool:
    return all(game.left_of(game.player(team[i])).seat == team[i + 1] for i in range(len(team) - 1))


def require_together(game: Game) -> None:
    for team in dict.fromkeys(player.team for player in game.players):
        members = [game.player(seat) for seat in team]
        if not are_adjacent(game, team):
            raise game.illegal("team-must-sit-together", players=members)
        game.say("team", players=members)


@implements("2004-draft", "608.2", "608.2a", "608.2b")
@implements("2008-02-01", "609.3")
@implements("2011-09-30", "811.3")
@implements("2026-08-07", "811.3")
def require_alternating(game: Game, teams: list[tuple[int, ...]]) -> None:
    for team in teams:
        members = [game.player(seat) for seat in team]
        if len({seat % len(teams) for seat in team}) > 1:
            raise game.illegal("team-must-alternate", players=members)
        game.say("team", players=members)
