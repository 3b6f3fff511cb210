"""The formats that only the 2004 draft describes."""

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Player
from arbitre.engine.rules import ending, order, variants


@unless_silent("no-such-variant")
@implements("2004-draft", "606.1", "606.4", "606.6")
def melee(game: Game) -> None:
    variants.require_players(game, 6 <= len(game.players) <= 10)
    variants.default_range(game, game.players, 2)
    variants.default(game, "attack", "left")


@unless_silent("no-such-variant")
@implements("2004-draft", "611.1", "611.4")
def pentagon(game: Game) -> None:
    variants.require_players(game, len(game.players) == 5)
    variants.refuse_range(game)


@implements("2004-draft", "611.1")
def pentagon_opponents(game: Game, player: Player) -> list[Player]:
    return [other for other in game.leftward(player)[1:3] if other.in_game]


@implements("2004-draft", "611.5")
def pentagon_winners(game: Game) -> None:
    if winners := [player for player in game.remaining() if not pentagon_opponents(game, player)]:
        ending.finish(game, winners)


@implements("2004-draft", "609.6")
def require_across(game: Game, player: Player, defender: Player) -> None:
    # Rows face each other, so one team's right-hand seat is across from the other's left-hand one.
    across = len(player.team) - 1 - player.team.index(player.seat)
    gaps = {o: abs(o.team.index(o.seat) - across) for o in order.opponents(game, player)}
    if gaps[defender] > min(gaps.values()):
        raise game.illegal("not-across", player=player, other=defender)
