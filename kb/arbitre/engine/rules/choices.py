"""Who makes the choices that an effect calls for."""

from collections.abc import Sequence
from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.cards import Effect, Selector
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Entity, Player, StackItem
from arbitre.engine.rules import (
    amounts,
    departed,
    effects,
    influence,
    life,
    object_effects,
    order,
    resolving,
    selectors,
    shared_life,
    targets,
)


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


def target_by_opponent(game: Game, item: StackItem) -> Entity:
    opponent = an_opponent(game, item)
    chosen = pick(game, opponent, "target", targets.candidates(game, item, "any"))
    if chosen is None:
        raise game.illegal("wrong-target", subject=opponent)
    return chosen


@implements("2004-draft", "601.4b")
@implements("2008-02-01", "601.5b")
@implements("2011-09-30", "801.5b")
@implements("2026-08-07", "801.5b")
def choose_mode(game: Game, item: StackItem, effect: Effect) -> None:
    if player := chooser(game, item, effect.subject):
        mode = game.choose(player, "mode", range(1, len(effect.then) + 1))
        effects.apply(game, item, effect.then[mode - 1])


@implements("2026-08-07", "118.12", "118.12a")
def unless_pays(game: Game, item: StackItem, effect: Effect) -> None:
    for entity in selectors.referred_to(game, item, effect.subject):
        player = selectors.player_of(entity)
        if not player.in_game:
            departed.payer(game, item, player)
        elif not influence.affectable(game, item, [player]):
            continue
        elif game.choose(player, "pay", ["no", "yes"]) == "yes":
            life.pay(game, player, amounts.value(game, item, effect, player))
            continue
        each = effect.subject in selectors.GROUPS
        resolving.follow(game, replace(item, that=entity) if each else item, effect.then)


@implements("2004-draft", "103.4", "413.2d")
@implements("2008-02-01", "103.4")
@implements("2011-09-30", "101.4")
@implements("2026-08-07", "101.4")
def each_sacrifices(game: Game, item: StackItem, effect: Effect) -> None:
    """A player who is named sacrifices a creature. A permanent that is named is sacrificed."""
    named = selectors.affected(game, item, effect.subject)
    chosen = {obj: item.controller for obj in game.battlefield() if obj in named}
    for player in order.apnap(game, game.current.player):
        own = [obj for obj in game.battlefield("creature") if obj.controller is player]
        if player in named and own:
            chosen[game.choose(player, "sacrifice", own)] = player
    object_effects.sacrifice(game, item, chosen)


@implements("2026-08-07", "119.4")
def each_may_pay(game: Game, item: StackItem, effect: Effect) -> None:
    players = selectors.players(game, item, effect.subject)
    payments = {player: game.choose(player, "amount", range(1000)) for player in players}
    if game.giants:
        shared_life.limit_joint_payment(game, payments)
    for player, amount in payments.items():
        life.pay(game, player, amount)
