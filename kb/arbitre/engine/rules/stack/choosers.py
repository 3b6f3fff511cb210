"""Who makes the choices that an effect calls for."""

from __future__ import annotations

from collections.abc import Sequence

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Selector
from arbitre.engine.model.state import Entity, Player, StackItem
from arbitre.engine.rules.objects import departed, influence, order, selectors


def chooser(game: Game, item: StackItem, selector: Selector) -> Player | None:
    if selector == "an-opponent":
        return an_opponent(game, item)
    named = [selectors.player_of(entity) for entity in selectors.referred_to(game, item, selector)]
    if named and not named[0].in_game:
        return departed.another_chooser(game, item, named[0])
    return next(iter(named), None)


@implements("2004-draft", "601.4a")
@implements("2008-02-01", "601.5a")
@implements("2011-09-30", "801.5a")
@implements("2026-08-07", "801.5a")
def pick(game: Game, player: Player, topic: str, options: Sequence[Entity]) -> Entity | None:
    near = [option for option in options if influence.reaches(game, player, option)]
    return game.choose(player, topic, near) if near else None


def an_opponent(game: Game, item: StackItem) -> Player:
    opponents = order.opponents(game, item.controller)
    chosen = pick(game, item.controller, "chooser", opponents)
    return selectors.player_of(chosen) if chosen else closest_to_the_left(game, opponents)


@implements("2004-draft", "601.4c")
@implements("2008-02-01", "601.5c")
@implements("2011-09-30", "801.5c")
@implements("2026-08-07", "801.5c")
def closest_to_the_left(game: Game, opponents: list[Player]) -> Player:
    game.say("nearest-chooses", player=opponents[0])
    return opponents[0]
