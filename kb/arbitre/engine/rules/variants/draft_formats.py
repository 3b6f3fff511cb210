"""The formats that only the 2004 draft describes."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of, instead_of, playing
from arbitre.engine.model.state import Player
from arbitre.engine.rules.events import ending
from arbitre.engine.rules.multiplayer import attack_options, variants
from arbitre.engine.rules.objects import order


@instead_of(variants.set_up_variant, when=playing("melee"))
@unless_silent("no-such-variant")
@implements("2004-draft", "606.1", "606.4", "606.6")
def melee(game: Game) -> None:
    variants.require_players(game, 6 <= len(game.players) <= 10)
    variants.default_range(game, game.players, 2)
    variants.default(game, "attack", "left")


@instead_of(variants.set_up_variant, when=playing("pentagon"))
@unless_silent("no-such-variant")
@implements("2004-draft", "611.1", "611.4")
def pentagon(game: Game) -> None:
    variants.require_players(game, len(game.players) == 5)
    variants.refuse_range(game)


@instead_of(order.opponents, when=playing("pentagon"))
@implements("2004-draft", "611.1")
def pentagon_opponents(game: Game, player: Player) -> list[Player]:
    return [other for other in game.leftward(player)[1:3] if other.in_game]


@instead_of(ending.look_for_winners, when=playing("pentagon"))
@implements("2004-draft", "611.5")
def pentagon_winners(game: Game) -> None:
    if winners := [player for player in game.remaining() if not pentagon_opponents(game, player)]:
        ending.finish(game, winners)


@ahead_of(attack_options.require_facing, when=lambda game: game.options.get("attack") == "across")
@implements("2004-draft", "609.6")
def require_across(game: Game, player: Player, defender: Player) -> None:
    # Rows face each other, so one team's right-hand seat is across from the other's left-hand one.
    across = len(player.team) - 1 - player.team.index(player.seat)
    gaps = {o: abs(o.team.index(o.seat) - across) for o in order.opponents(game, player)}
    if gaps[defender] > min(gaps.values()):
        raise game.illegal("not-across", player=player, other=defender)
