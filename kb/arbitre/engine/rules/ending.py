"""Winning, losing and drawing."""

from arbitre.engine.citations import (
    answers,
    implements,
    question,
    silent_in,
    unless_silent,
    where_written,
)
from arbitre.engine.events import Undetermined
from arbitre.engine.game import Game
from arbitre.engine.rules import continuous, draft_formats, influence, leaving, order, shared_life
from arbitre.engine.state import Player


def _is(game: Game, variant: str) -> bool:
    return game.scenario.variant == variant


@implements("2004-draft", "102.5")
@implements("2008-02-01", "102.3a")
@implements("2011-09-30", "104.3a")
@implements("2026-08-07", "104.3a")
def concede(game: Game, players: list[Player]) -> None:
    game.say("concedes", players=players)
    if _is(game, "two-headed-giant"):
        players = team_concedes(game, players) or players
    _go_out(game, players, "lost")


@where_written
@implements("2008-02-01", "606.8c")
@implements("2011-09-30", "810.8b")
@implements("2026-08-07", "810.8b")
def team_concedes(game: Game, players: list[Player]) -> list[Player]:
    return _with_teams(game, players, players)


def _with_teams(game: Game, players: list[Player], leaders: list[Player]) -> list[Player]:
    mates = [mate for leader in leaders for mate in order.team(game, leader) if mate.in_game]
    followers = [mate for mate in dict.fromkeys(mates) if mate not in players]
    if followers:
        game.say("team-follows", players=followers)
    return players + followers


def can(game: Game, player: Player, what: str) -> bool:
    """Whether no effect says that this player can't `win`, or can't `lose`."""
    if _is(game, "two-headed-giant"):
        return not team_is_barred(game, player, what)
    return not continuous.forbids(game, player, what)


@implements("2004-draft", "609.5b")
@implements("2008-02-01", "606.8b")
@implements("2011-09-30", "810.8a")
@implements("2026-08-07", "810.8a")
def team_is_barred(game: Game, player: Player, what: str) -> bool:
    return shared_life.forbids_team(game, player, what)


def lose(game: Game, players: list[Player]) -> None:
    if _is(game, "two-headed-giant"):
        players = giants_go_together(game, players) or players
    _go_out(game, players, "lost")


@where_written
@implements("2008-02-01", "606.8b")
@implements("2011-09-30", "810.8a")
@implements("2026-08-07", "810.8a")
def giants_go_together(game: Game, players: list[Player]) -> list[Player]:
    return _with_teams(game, players, players)


@implements("2004-draft", "610.5a")
@implements("2008-02-01", "607.5a")
@implements("2011-09-30", "809.5b", "104.3i")
@implements("2026-08-07", "809.5b", "104.3i")
def team_falls_with_emperor(game: Game, players: list[Player]) -> list[Player]:
    return _with_teams(game, players, [player for player in players if player.emperor])


@unless_silent("emperor-draws")
@implements("2011-09-30", "809.5c", "104.4h")
@implements("2026-08-07", "809.5c", "104.4h")
def team_draws_with_emperor(game: Game, players: list[Player]) -> list[Player]:
    return _with_teams(game, players, [player for player in players if player.emperor])


@unless_silent("teammates-of-winner")
@implements("2026-08-07", "809.5a", "104.2d")
def team_wins_with_emperor(game: Game, player: Player) -> list[Player]:
    return order.team(game, player)


@implements("2004-draft", "102.6")
@implements("2008-02-01", "102.5")
@implements("2011-09-30", "104.5")
@implements("2026-08-07", "104.5")
def _go_out(game: Game, players: list[Player], result: str) -> None:
    if any(player.emperor for player in players):
        follow = team_falls_with_emperor if result == "lost" else team_draws_with_emperor
        players = follow(game, players)
    for player in players:
        player.result = result
    if players:
        game.say("leaves", players=players, result=result)
        leaving.leave(game, players)


def check_end(game: Game, gone: list[Player]) -> None:
    if not game.remaining() and all(player.result == "drawn" for player in gone):
        end_game(game)
    elif not game.remaining():
        all_lose_at_once(game, gone)
    elif _is(game, "pentagon"):
        draft_formats.pentagon_winners(game)
    elif gone[0].team:
        last_team_wins(game)
    else:
        last_player_wins(game)


@implements("2004-draft", "102.2a")
@implements("2008-02-01", "102.2a")
@implements("2011-09-30", "104.2a")
@implements("2026-08-07", "104.2a")
def last_player_wins(game: Game) -> None:
    if len(game.remaining()) == 1:
        finish(game, game.remaining())


@implements("2004-draft", "102.7", "610.5b")
@implements("2008-02-01", "102.2c", "102.3f")
@implements("2011-09-30", "104.2c", "104.3g")
@implements("2026-08-07", "104.2c", "104.3g")
def last_team_wins(game: Game) -> None:
    if len({player.team for player in game.remaining()}) == 1:
        finish(game, order.team(game, game.remaining()[0]))


@implements("2004-draft", "102.4a", "610.5c")
@implements("2008-02-01", "102.4a", "102.4c")
@implements("2011-09-30", "104.4a", "104.4d")
@implements("2026-08-07", "104.4a", "104.4d")
def all_lose_at_once(game: Game, gone: list[Player]) -> None:
    for player in gone:
        player.result = "drawn"
    game.over = True
    game.say("game-drawn")


def finish(game: Game, winners: list[Player]) -> None:
    game.say("wins", players=winners)
    for player in game.players:
        player.result = "won" if player in winners else player.result or "lost"
    end_game(game)


@implements("2004-draft", "102.1")
@implements("2011-09-30", "104.1")
@implements("2026-08-07", "104.1")
def end_game(game: Game) -> None:
    game.over = True
    game.say("game-over")


@question
def win_by_effect(game: Game, player: Player) -> None:
    raise Undetermined("effect-wins")


@answers(win_by_effect)
@implements("2008-02-01", "102.2b")
@implements("2026-08-07", "104.2b")
def wins_outright(game: Game, player: Player) -> None:
    if influence.is_limited(game):
        opponents_in_range_lose(game, player)
    elif player.emperor:
        finish(game, team_wins_with_emperor(game, player))
    elif _is(game, "two-headed-giant"):
        finish(game, giants_go_together(game, [player]))
    elif player.team[1:]:
        raise Undetermined("teammates-of-winner")
    else:
        finish(game, [player])


@answers(win_by_effect)
@implements("2011-09-30", "800.7", "104.3h")
def opponents_lose_instead(game: Game, player: Player) -> None:
    (_beat_opponents if len(game.players) > 2 else wins_outright)(game, player)


@answers(win_by_effect)
@implements("2004-draft", "102.2b")
def opponents_lose_in_any_game(game: Game, player: Player) -> None:
    _beat_opponents(game, player)


def _beat_opponents(game: Game, player: Player) -> None:
    if influence.is_limited(game):
        opponents_in_range_lose(game, player)
    else:
        _defeat(game, player, order.opponents(game, player))


@silent_in("2005-08-01", "2007-09-07")
@unless_silent("effect-wins-with-range")
@implements("2004-draft", "601.6")
@implements("2008-02-01", "601.15", "102.3g")
@implements("2011-09-30", "801.16")
@implements("2026-08-07", "801.14", "104.3h")
def opponents_in_range_lose(game: Game, player: Player) -> None:
    near = [other for other in order.opponents(game, player) if other.seat in player.in_range]
    _defeat(game, player, near)


def _defeat(game: Game, player: Player, opponents: list[Player]) -> None:
    game.say("opponents-lose-instead", player=player)
    lose(game, [other for other in opponents if can(game, other, "lose")])


@implements("2026-08-07", "104.4c")
def draw_by_effect(game: Game, player: Player) -> None:
    if influence.is_limited(game):
        draw_within_range(game, player)
    else:
        _draw(game, game.players)


@unless_silent("draw-with-range")
@implements("2011-09-30", "801.17", "104.4e")
@implements("2026-08-07", "801.15", "104.4e")
def draw_within_range(game: Game, player: Player) -> None:
    _draw(game, [other for other in game.players if other.seat in player.in_range])


@implements("2004-draft", "102.4b")
@implements("2008-02-01", "102.4b")
@implements("2011-09-30", "104.4b")
@implements("2026-08-07", "104.4b")
def draw_by_loop(game: Game, involved: list[Player]) -> None:
    game.say("loop", players=involved)
    if influence.is_limited(game):
        loop_within_range(game, involved)
    else:
        _draw(game, game.players)


@unless_silent("draw-with-range")
@implements("2011-09-30", "801.18", "104.4f")
@implements("2026-08-07", "801.16", "104.4f")
def loop_within_range(game: Game, involved: list[Player]) -> None:
    _draw(
        game, [other for other in game.players if any(other.seat in p.in_range for p in involved)]
    )


def _draw(game: Game, players: list[Player]) -> None:
    players = [player for player in players if player.in_game]
    game.say("draw-for", players=players)
    _go_out(game, players, "drawn")
