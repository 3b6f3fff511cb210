"""Flip cards."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.characteristics import Characteristics, printed_on
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.objects import selectors
from arbitre.engine.rules.stack.effects import VERBS


@VERBS.add("flip_over")
@implements("2026-08-07", "710.4")
def flip(game: Game, item: StackItem, effect: Effect) -> None:
    """Nothing unflips a permanent, and the new object that it becomes starts unflipped."""
    for obj in selectors.permanents(game, item, effect.subject):
        if not obj.flipped:
            obj.flipped = True
            game.say("flips", subject=obj)


@implements("2026-08-07", "710.1b", "710.1c", "710.2")
def bottom_half(game: Game, top: Characteristics) -> Characteristics | None:
    """It is that of whatever flip card the permanent is or is copying."""
    if not (top.alternative and top.alternative.is_permanent):
        return None
    return printed_on(top.alternative)._replace(cost=top.cost, colors=top.colors)
