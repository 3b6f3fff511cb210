"""Effects that put a choice to a player."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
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
from arbitre.engine.rules.stack import choosers, costs, effects, object_effects


@effects.VERBS.add("choose_mode")
@implements("2004-draft", "601.4b")
@implements("2008-02-01", "601.5b")
@implements("2011-09-30", "801.5b")
@implements("2026-08-07", "801.5b")
def choose_mode(game: Game, item: StackItem, effect: Effect) -> None:
    if player := choosers.chooser(game, item, effect.subject):
        mode = game.choose(player, "mode", range(1, len(effect.then) + 1))
        effects.apply(game, item, effect.then[mode - 1])


@effects.VERBS.add("unless_pays")
@implements("2026-08-07", "118.12", "118.12a")
def unless_pays(game: Game, item: StackItem, effect: Effect) -> None:
    for entity in selectors.referred_to(game, item, effect.subject):
        player = selectors.player_of(entity)
        if not player.in_game:
            departed.payer(game, item, player)
        elif not influence.affectable(game, item, [player]) or costs.pays_if_willing(
            game, item, player, effect.cost
        ):
            continue
        outer, item.each = item.each, entity
        effects.follow(game, item, effect.then)
        item.each = outer


@effects.VERBS.add("choose")
def choose(game: Game, item: StackItem, effect: Effect) -> None:
    """Later instructions speak of what is chosen."""
    selectors.referred_to(game, item, effect.subject)


@effects.VERBS.add("if")
def on_condition(game: Game, item: StackItem, effect: Effect) -> None:
    holds = amounts.holds(game, item, effect.condition)
    effects.follow(game, item, effect.then if holds else effect.otherwise)


@effects.VERBS.add("may")
def optionally(game: Game, item: StackItem, effect: Effect) -> None:
    for player in selectors.players(game, item, effect.player):
        is_willing = game.choose(player, "may", ["yes", "no"]) == "yes"
        effects.follow(game, item, effect.then if is_willing else effect.otherwise)


@effects.VERBS.add("for_each")
def for_each(game: Game, item: StackItem, effect: Effect) -> None:
    """What is chosen for one of them is chosen anew for the next."""
    outer, named = item.each, selectors.present(game, item, effect.subject)
    before = dict(item.picks)
    for entity in named:
        item.each, item.picks = entity, dict(before)
        effects.follow(game, item, effect.then)
    item.each = outer


@effects.VERBS.add("sacrifice_a_creature")
@implements("2004-draft", "103.4", "413.2d")
@implements("2008-02-01", "103.4")
@implements("2011-09-30", "101.4")
@implements("2026-08-07", "101.4")
def each_sacrifices(game: Game, item: StackItem, effect: Effect) -> None:
    """A player who is named sacrifices a creature. A permanent that is named is sacrificed."""
    named = selectors.affected(game, item, effect.subject)
    chosen = [o for o in game.battlefield() if o in named and o.controller is item.controller]
    for player in order.apnap(game, game.current.player):
        own = [
            obj for obj in characteristics.permanents(game, "creature") if obj.controller is player
        ]
        if player in named and own:
            chosen.append(game.choose(player, "sacrifice", own))
    object_effects.sacrifice(game, item, list(dict.fromkeys(chosen)))


@effects.VERBS.add("may_pay_life")
@implements("2026-08-07", "119.4")
def each_may_pay(game: Game, item: StackItem, effect: Effect) -> None:
    players = selectors.players(game, item, effect.subject)
    payments = {player: game.choose(player, "amount", range(1000)) for player in players}
    life.limit_payments(game, payments)
    for player, amount in payments.items():
        life.pay(game, player, amount)
