"""Abilities that trigger on a state of the game rather than on an event."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.phrases import Pattern
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.events import control, occurrences, triggers
from arbitre.engine.rules.objects import amounts


@ahead_of(triggers.straight_after)
@ahead_of(control.once_applied)
def check(game: Game, *_: object) -> None:
    """After each event and each effect."""
    if not game.format_1:
        triggers.at_any_time(game)
        for item, pattern in triggers.watchers(game, "state"):
            trigger_on_state(game, item, pattern)


@implements("2026-08-07", "603.8")
def trigger_on_state(game: Game, item: StackItem, pattern: Pattern) -> None:
    is_pending = any(occurrences.is_same_ability(item, other) for other in pending(game))
    if not is_pending and amounts.holds(game, item, pattern.condition):
        triggers.trigger(game, item)


def pending(game: Game) -> list[StackItem]:
    """All that has triggered or been put on a stack, and has not yet left it."""
    stacked = [item for turn in game.turns for item in turn.stack]
    return [*game.triggered, *stacked, *filter(None, [game.trace.resolving])]
