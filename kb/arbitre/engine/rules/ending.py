"""How players go out of a game, until it ends."""

from arbitre.engine.citing.citations import implements, unless_silent, where_written
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Player
from arbitre.engine.rules import continuous, draft_formats, leaving, order, shared_life


@implements("2004-draft", "102.5")
@implements("2008-02-01", "102.3a")
@implements("2011-09-30", "104.3a")
@implements("2026-08-07", "104.3a")
def concede(game: Game, players: list[Player]) -> None:
    game.say("concedes", players=players)
    if game.giants:
        players = team_concedes(game, players) or players
    go_out(game, players, "lost")


@where_written
@implements("2008-02-01", "606.8c")
@implements("2011-09-30", "810.8b")
@implements("2026-08-07", "810.8b")
def team_concedes(game: Game, players: list[Player]) -> list[Player]:
    return with_teams(game, players, players)


def with_teams(game: Game, players: list[Player], leaders: list[Player]) -> list[Player]:
    mates = [mate for leader in leaders for mate in order.team(game, leader) if mate.in_game]
    followers = [mate for mate in dict.fromkeys(mates) if mate not in players]
    if followers:
        game.say("team-follows", players=followers)
    return players + followers


def can(game: Game, player: Player, what: str) -> bool:
    """Whether no effect says that this player can't `win`, or can't `lose`."""
    if game.giants:
        return not team_is_barred(game, player, what)
    return not continuous.forbids(game, player, what)


@implements("2004-draft", "609.5b")
@implements("2008-02-01", "606.8b")
@implements("2011-09-30", "810.8a")
@implements("2026-08-07", "810.8a")
def team_is_barred(game: Game, player: Player, what: str) -> bool:
    return shared_life.forbids_team(game, player, what)


def lose(game: Game, players: list[Player]) -> None:
    if game.giants:
        players = giants_go_together(game, players) or players
    go_out(game, players, "lost")


@where_written
@implements("2008-02-01", "606.8b")
@implements("2011-09-30", "810.8a")
@implements("2026-08-07", "810.8a")
def giants_go_together(game: Game, players: list[Player]) -> list[Player]:
    return with_teams(game, players, players)


@implements("2004-draft", "610.5a")
@implements("2008-02-01", "607.5a")
@implements("2011-09-30", "809.5b", "104.3i")
@implements("2026-08-07", "809.5b", "104.3i")
def team_falls_with_emperor(game: Game, players: list[Player]) -> list[Player]:
    return with_teams(game, players, [player for player in players if player.emperor])


@unless_silent("emperor-draws")
@implements("2011-09-30", "809.5c", "104.4h")
@implements("2026-08-07", "809.5c", "104.4h")
def team_draws_with_emperor(game: Game, players: list[Player]) -> list[Player]:
    return with_teams(game, players, [player for player in players if player.emperor])


@implements("2004-draft", "102.6")
@implements("2008-02-01", "102.5")
@implements("2011-09-30", "104.5")
@implements("2026-08-07", "104.5")
def go_out(game: Game, players: list[Player], result: str) -> None:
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
    elif game.scenario.variant == "pentagon":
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
    game.because("104.4a", "102.4a", *(("104.4d", "102.4c", "610.5c") if gone[0].team else ()))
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
