"""Effects that put a choice to a player."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.cards import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.events import life
from arbitre.engine.rules.objects import (
    amounts,
    characteristics,
    departed,
    influence,
    order,
    selectors,
)
from arbitre.engine.rules.stack import choosers, effects, object_effects


@effects.carries_out("choose_mode")
@implements("2004-draft", "601.4b")
@implements("2008-02-01", "601.5b")
@implements("2011-09-30", "801.5b")
@implements("2026-08-07", "801.5b")
def choose_mode(game: Game, item: StackItem, effect: Effect) -> None:
    if player := choosers.chooser(game, item, effect.subject):
        mode = game.choose(player, "mode", range(1, len(effect.then) + 1))
        effects.apply(game, item, effect.then[mode - 1])


@effects.carries_out("unless_pays")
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
        effects.follow(game, replace(item, that=entity) if each else item, effect.then)


@effects.carries_out("sacrifice")
@implements("2004-draft", "103.4", "413.2d")
@implements("2008-02-01", "103.4")
@implements("2011-09-30", "101.4")
@implements("2026-08-07", "101.4")
def each_sacrifices(game: Game, item: StackItem, effect: Effect) -> None:
    """A player who is named sacrifices a creature. A permanent that is named is sacrificed."""
    named = selectors.affected(game, item, effect.subject)
    chosen = {obj: item.controller for obj in game.battlefield() if obj in named}
    for player in order.apnap(game, game.current.player):
        own = [
            obj for obj in characteristics.permanents(game, "creature") if obj.controller is player
        ]
        if player in named and own:
            chosen[game.choose(player, "sacrifice", own)] = player
    object_effects.sacrifice(game, item, chosen)


@effects.carries_out("may_pay_life")
@implements("2026-08-07", "119.4")
def each_may_pay(game: Game, item: StackItem, effect: Effect) -> None:
    players = selectors.players(game, item, effect.subject)
    payments = {player: game.choose(player, "amount", range(1000)) for player in players}
    life.limit_payments(game, payments)
    for player, amount in payments.items():
        life.pay(game, player, amount)
