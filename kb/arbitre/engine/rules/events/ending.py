"""How players go out of a game, until it ends."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import GameEvent, Player
from arbitre.engine.rules.events import triggers
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, order


@implements("2004-draft", "102.5")
@implements("2008-02-01", "102.3a")
@implements("2011-09-30", "104.3a")
@implements("2026-08-07", "104.3a")
def concede(game: Game, players: list[Player]) -> None:
    game.say("concedes", players=players)
    go_out(game, conceding_with(game, players), "lost")


@hook
def conceding_with(game: Game, players: list[Player]) -> list[Player]:
    return players


def with_teams(game: Game, players: list[Player], leaders: list[Player]) -> list[Player]:
    mates = [mate for leader in leaders for mate in order.team(game, leader) if mate.in_game]
    followers = [mate for mate in dict.fromkeys(mates) if mate not in players]
    if followers:
        game.say("team-follows", players=followers)
    return players + followers


def can(game: Game, player: Player, what: str) -> bool:
    """Whether no effect says that this player can't `win`, or can't `lose`."""
    return not is_barred(game, player, what)


@hook
def is_barred(game: Game, player: Player, what: str) -> bool:
    return continuous.forbids(game, player, what)


def lose(game: Game, players: list[Player]) -> None:
    go_out(game, losing_with(game, players), "lost")


def losses(game: Game, players: list[Player]) -> list[GameEvent]:
    """To be performed before `lose`, so that an effect can replace them."""
    return [] if game.format_1 else [GameEvent("lose-game", each, each) for each in players]


def still_losing(game: Game, players: list[Player], done: list[GameEvent]) -> list[Player]:
    return players if game.format_1 else [e.player for e in done if e.kind == "lose-game"]


@implements("2026-08-07", "603.9")
def trigger_on_leaving(game: Game, players: list[Player], result: str) -> bool:
    """For whatever reason but a draw, and once for each player."""
    seen = [event.player for event in game.history if event.kind == "lose-game"]
    others = losses(game, [player for player in players if player not in seen])
    return result == "lost" and bool(others) and triggers.signal(game, others, before=True)


@hook
def losing_with(game: Game, players: list[Player]) -> list[Player]:
    return players


@hook
def going_out_with(game: Game, players: list[Player], result: str) -> list[Player]:
    return players


@implements("2004-draft", "102.6")
@implements("2008-02-01", "102.5")
@implements("2011-09-30", "104.5")
@implements("2026-08-07", "104.5")
def go_out(game: Game, players: list[Player], result: str) -> None:
    players = going_out_with(game, players, result)
    trigger_on_leaving(game, players, result)
    for player in players:
        player.result = result
    if players:
        game.say("leaves", players=players, result=result)
        leave(game, players)


@hook
def leave(game: Game, gone: list[Player]) -> None:
    """With two players the game is over, so nothing needs clearing away."""
    take_out(game, gone)


def take_out(game: Game, gone: list[Player]) -> None:
    for player in gone:
        player.last_known = amounts.facts_about(game, player)
    before_leaving(game, gone)
    for player in gone:
        player.in_game = False
    check_end(game, gone)


@hook
def before_leaving(game: Game, gone: list[Player]) -> None:
    """Anything that they hand on while they are still in the game."""


def check_end(game: Game, gone: list[Player]) -> None:
    if not game.remaining() and all(player.result == "drawn" for player in gone):
        end_game(game)
    elif not game.remaining():
        all_lose_at_once(game, gone)
    else:
        look_for_winners(game)


@hook
def look_for_winners(game: Game) -> None:
    (last_team_wins if game.players[0].team else last_player_wins)(game)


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
