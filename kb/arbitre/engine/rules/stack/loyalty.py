"""Loyalty abilities."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.events import counters
from arbitre.engine.rules.objects import amounts, selectors
from arbitre.engine.rules.stack import effects, timing


@implements("2026-08-07", "606.2")
def is_loyalty_ability(game: Game, ability: Ability) -> bool:
    return any(part.verb == "loyalty_symbol" for part in ability.cost)


@implements("2026-08-07", "606.3")
def require_timing(game: Game, item: StackItem) -> None:
    if not timing.is_own_main_phase(game, game.current, item.controller):
        raise game.illegal("wrong-timing", player=item.controller)
    if any(e.subject is item.source and "loyalty" in e.tags for e in game.history):
        raise game.illegal("loyalty-already-used", subject=item)


@implements("2026-08-07", "606.5")
def combined(game: Game, cost: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """Nothing, unless it has several loyalty symbols."""
    changes = tuple(part.amount or 0 for part in cost if part.verb == "loyalty_symbol")
    one = Effect("loyalty_symbol", amount=Count("sum", parts=changes))
    return (one, *(part for part in cost if part.verb != one.verb)) if changes[1:] else ()


@effects.VERBS.add("loyalty_symbol")
@implements("2026-08-07", "606.4", "606.6", "107.7")
def pay(game: Game, item: StackItem, part: Effect) -> None:
    """The counters are a cost, so an effect that doubles only what effects put does not apply."""
    change = amounts.value(game, item, part.amount)
    for permanent in selectors.permanents(game, item, "self"):
        if permanent.counters.get("loyalty", 0) + change < 0:
            game.because("606.6")
            raise game.illegal("too-little-loyalty", subject=permanent, amount=-change)
        game.because("606.4", "107.7", *["606.6"] * (change < 0))
        act = counters.put if change > 0 else counters.remove
        act(game, permanent, "loyalty", abs(change), item.controller)
