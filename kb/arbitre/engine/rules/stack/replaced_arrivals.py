"""Replacement effects on what is to arrive: other tokens, or a permanent that has a price."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import ContinuousEffect, GameEvent
from arbitre.engine.rules.events import tokens
from arbitre.engine.rules.events.replacing import REPLACERS
from arbitre.engine.rules.objects import amounts
from arbitre.engine.rules.stack import costs


@REPLACERS.add("other_tokens")
@implements("2026-08-07", "614.1a")
def other_tokens(game: Game, effect: ContinuousEffect, event: GameEvent) -> list[GameEvent]:
    item = replace(effect.origin, events=(event,))
    game.explain("other-tokens", other=item)
    amount = amounts.value(game, item, effect.instruction.amount)
    return [replace(event, amount=amount, token=tokens.defined_by(game, effect.instruction))]


@REPLACERS.add("enter_for_a_price")
@implements("2026-08-07", "614.1a", "614.12a")
def for_a_price(game: Game, effect: ContinuousEffect, event: GameEvent) -> list[GameEvent]:
    item, price = replace(effect.origin, picks={}, done={}), effect.instruction.cost
    is_optional = "may" in effect.instruction.words
    if costs.can_pay(game, item, price) and (
        not is_optional or game.choose(event.player, "may", ["yes", "no"]) == "yes"
    ):
        costs.pay(game, item, price)
        return [event]
    game.explain("price-not-paid", subject=event.subject)
    return [replace(event, zone="graveyard", becomes=None)]
