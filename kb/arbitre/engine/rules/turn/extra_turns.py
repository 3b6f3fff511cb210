"""Turns that an effect adds or takes away."""

from __future__ import annotations

from arbitre.engine.citing.citations import answers, holds, implements, question
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Player, StackItem
from arbitre.engine.rules.objects import order, selectors
from arbitre.engine.rules.stack import effects


@hook
def grant(game: Game, player: Player) -> None:
    add_after_this_turn(game, player)


@implements("2004-06-01", "300.6")
@implements("2008-02-01", "300.6")
@implements("2011-09-30", "500.7")
@implements("2026-08-07", "500.7")
def add_after_this_turn(game: Game, player: Player) -> None:
    game.extra_turns.append(player)
    game.say("extra-turn", player=player)


def take_next(game: Game) -> Player:
    """Whose extra turn comes now, with one turn going round."""
    return which_comes_first(game) if len(set(game.extra_turns)) > 1 else game.extra_turns.pop()


@question
def which_comes_first(game: Game) -> Player:
    raise Undetermined("extra-turn-order")


@answers(which_comes_first)
@implements("2004-06-01", "300.6")
@implements("2008-02-01", "300.6")
@implements("2011-09-30", "500.7")
@implements("2026-08-07", "500.7")
def newest_first(game: Game) -> Player:
    return game.extra_turns.pop()


@answers(which_comes_first)
@holds("1999-11-01", "2001-09-24")
@implements("2001-07-23", "300.6")
def oldest_first(game: Game) -> Player:
    return game.extra_turns.pop(0)


@hook
def whose_turns(game: Game, players: list[Player]) -> list[Player]:
    return players


@effects.VERBS.add("extra_turn", "skip")
def change_turns(game: Game, item: StackItem, effect: Effect) -> None:
    named = selectors.players(game, item, effect.subject)
    players = [player for player in order.apnap(game, game.current.player) if player in named]
    for player in whose_turns(game, players):
        if effect.verb == "skip":
            will_skip(game, player, effect.what or "turn")
        else:
            grant(game, player)


@implements("2026-08-07", "614.10")
def will_skip(game: Game, player: Player, what: str) -> None:
    player.skips.append(what)
    game.say("will-skip", players=order.side(game, player), what=what)
