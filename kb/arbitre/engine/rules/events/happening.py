"""The one way in which an event happens."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeVar

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import Registry, hook
from arbitre.engine.model.state import GameEvent, GameObject
from arbitre.engine.rules.events import replacing, triggers
from arbitre.engine.rules.objects import characteristics, selectors

Each = TypeVar("Each")
COMMITS: Registry[Callable[[Game, list[GameEvent]], object]] = Registry()
"""By kind, what changes the game. An event with none, such as `cast`, is only watched for."""
CONTAINED: Registry[Callable[[Game, GameEvent], list[GameEvent]]] = Registry()
"""By kind, the further events that are part of one."""


def perform(game: Game, proposed: Iterable[GameEvent]) -> list[GameEvent]:
    """Have these happen at one time, and return what really did."""
    events, later = _as_replaced(game, proposed := list(proposed))
    if not game.format_1:
        real = {(event.kind, event.subject, event.zone) for event in events}
        missed = [each for each in proposed if (each.kind, each.subject, each.zone) not in real]
        triggers.note_what_did_not_happen(game, missed)
    if events:
        _commit(game, events)
    for each in later:
        COMMITS[each.kind](game, [each])
    return events


def _as_replaced(game: Game, proposed: list[GameEvent]) -> tuple[list[GameEvent], list[GameEvent]]:
    """What is to happen now, and what replacement effects go on to do."""
    trace, outer = game.trace, game.trace.arriving
    trace.arriving += tuple(event.subject for event in proposed if event.zone == "battlefield")
    if proposed[1:] and not game.format_1:
        proposed = _in_apnap_order(game, proposed)
    events = [event for each in proposed for event in _settled(game, each)]
    trace.arriving = outer
    while trace.used_up:
        game.end_effect(trace.used_up.pop())
    later = [event for event in events if event.kind == replacing.AFTERWARD]
    return [event for event in events if event not in later], _merged(later)


def _merged(later: list[GameEvent]) -> list[GameEvent]:
    """An effect that meets damage from several sources at once goes on just once."""
    merged: dict[object, GameEvent] = {}
    for event in later:
        cause = event.item.events[0] if event.item else event
        key = (event.replaced_by[-1], event.subject) if cause.kind == "damage" else event
        key = event if replacing.FOR_EACH_SOURCE in event.tags else key
        first = merged.setdefault(key, event)
        if first is not event and first.item:
            first.item.events += (cause,)
    return list(merged.values())


def _in_apnap_order(game: Game, events: list[GameEvent]) -> list[GameEvent]:
    """The order in which the affected players make their choices."""
    seats, first = len(game.players), game.current.player.seat
    affected = {event: selectors.player_of(event.becomes or event.subject) for event in events}
    return sorted(events, key=lambda event: (affected[event].seat - first) % seats)


def _commit(game: Game, events: list[GameEvent]) -> None:
    last = {}
    for event in events:
        if event.kind == "move" and isinstance(event.subject, GameObject):
            last[event.subject] = characteristics.of(game, event.subject)
    for obj, values in last.items():
        obj.last_known, obj.last_bore = values, characteristics.attached_to(game, obj)
    triggers.look_back(game, events)
    for kind in dict.fromkeys(event.kind for event in events):
        if kind in COMMITS:
            COMMITS[kind](game, [event for event in events if event.kind == kind])
    game.history += tuple(events)
    once_committed(game, events)
    for event in events:
        if event.kind in ("move", "attack", "block", "damage") and not game.format_1:
            _keep_as_then(game, event)
    triggers.look_around(game, events)


def _keep_as_then(game: Game, event: GameEvent) -> None:
    parties = (event.becomes or event.subject, event.source, event.other)
    there = [e for e in parties if isinstance(e, GameObject) and e.zone == "battlefield"]
    event.as_then = tuple((obj, characteristics.of(game, obj)) for obj in there)


@hook
def once_committed(game: Game, events: list[GameEvent]) -> None:
    """What follows from them before any ability can see them."""


def _settled(game: Game, proposed: GameEvent) -> list[GameEvent]:
    if proposed.becomes and proposed.zone == "battlefield" and not game.format_1:
        replacing.note_those_not_there(game, proposed, proposed.becomes)
    events = replacing.replaced(game, proposed)
    inner = [each for event in events for each in contained_in(game, event)]
    return [*events, *(event for each in inner for event in _settled(game, each))]


@implements("2026-08-07", "616.1g")
def contained_in(game: Game, event: GameEvent) -> list[GameEvent]:
    """These meet their own effects once the event that holds them has met all of its."""
    return CONTAINED[event.kind](game, event) if event.kind in CONTAINED else []


def batches(game: Game, events: list[Each]) -> list[list[Each]]:
    """Some things that happen together, format 1 tells one after the other."""
    return [[event] for event in events] if game.format_1 else [events]


def perform_in_batches(game: Game, events: list[GameEvent]) -> list[GameEvent]:
    return [event for batch in batches(game, events) for event in perform(game, batch)]
