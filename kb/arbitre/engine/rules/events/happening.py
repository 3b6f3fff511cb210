"""The one way in which an event happens."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import Registry
from arbitre.engine.model.state import GameEvent, GameObject
from arbitre.engine.rules.events import replacing, triggers
from arbitre.engine.rules.objects import characteristics

COMMITS: Registry[Callable[[Game, list[GameEvent]], object]] = Registry()
"""By kind, what changes the game. An event with none, such as `cast`, is only watched for."""
CONTAINED: Registry[Callable[[Game, GameEvent], list[GameEvent]]] = Registry()
"""By kind, the further events that are part of one."""


def perform(game: Game, proposed: Iterable[GameEvent]) -> list[GameEvent]:
    """Have these happen at one time, and return what really did."""
    events = [event for each in proposed for event in _settled(game, each)]
    if not events:
        return []
    last = {}
    for event in events:
        if event.kind == "move" and isinstance(event.subject, GameObject):
            last[event.subject] = characteristics.of(game, event.subject)
    for obj, values in last.items():
        obj.last_known = values
    triggers.look_back(game, events)
    for kind in dict.fromkeys(event.kind for event in events):
        if kind in COMMITS:
            COMMITS[kind](game, [event for event in events if event.kind == kind])
    game.history += tuple(events)
    triggers.look_around(game, events)
    return events


def _settled(game: Game, proposed: GameEvent) -> list[GameEvent]:
    events = replacing.replaced(game, proposed)
    inner = [
        e for each in events if each.kind in CONTAINED for e in CONTAINED[each.kind](game, each)
    ]
    return [*events, *(event for each in inner for event in _settled(game, each))]


def batches(game: Game, events: list[GameEvent]) -> list[list[GameEvent]]:
    """Some things that happen together, format 1 tells one after the other."""
    return [[event] for event in events] if game.format_1 else [events]


def perform_in_batches(game: Game, events: list[GameEvent]) -> list[GameEvent]:
    return [event for batch in batches(game, events) for event in perform(game, batch)]
