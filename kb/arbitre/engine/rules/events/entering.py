"""Effects that change how a permanent enters the battlefield."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import ContinuousEffect, GameEvent, GameObject, StackItem
from arbitre.engine.rules.events.replacing import REPLACERS
from arbitre.engine.rules.objects import amounts, selectors


@REPLACERS.add("enter_with")
@implements("2026-08-07", "614.1c")
def with_counters(game: Game, effect: ContinuousEffect, event: GameEvent) -> list[GameEvent]:
    if event.becomes:
        add_counters(game, effect.origin, effect.instruction, event.becomes)
    return [event]


def add_counters(game: Game, item: StackItem, effect: Effect, new: GameObject) -> None:
    kind, amount = effect.what, amounts.value(game, item, effect.amount, new)
    new.counters = new.counters | {kind: new.counters.get(kind, 0) + amount}
    game.explain("enters-with", subject=new, other=item, amount=amount, counter=kind)


@REPLACERS.add("enter_tapped")
@implements("2026-08-07", "614.1d")
def tapped(game: Game, effect: ContinuousEffect, event: GameEvent) -> list[GameEvent]:
    if event.becomes:
        event.becomes.tapped = True
        game.explain("enters-tapped", subject=event.becomes, other=effect.origin)
    return [event]


@REPLACERS.add("enter_under")
@implements("2026-08-07", "614.1a")
def under_other_control(game: Game, effect: ContinuousEffect, event: GameEvent) -> list[GameEvent]:
    if new := event.becomes:
        (player,) = selectors.players(game, effect.origin, effect.instruction.player)
        event.player = new.controller = new.default_controller = player
        game.explain("enters-under", subject=new, other=effect.origin, player=player)
    return [event]
