"""How many times an ability triggers for what has happened."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Pattern
from arbitre.engine.model.state import ContinuousEffect, GameEvent, StackItem
from arbitre.engine.rules.events import patterns
from arbitre.engine.rules.layers import continuous

SEEN_BEFORE = {
    "move": "603.10a",
    "phase-out": "603.10b",
    "unattach": "603.10c",
    "lose-control": "603.10d",
    "lose-game": "603.10f",
}
"""The kinds of event for which an ability may look back in time, each with its rule."""


def looks_back(pattern: Pattern) -> bool:
    if pattern.kind != "move":
        return pattern.kind in SEEN_BEFORE
    if pattern.zone in ("hand", "library"):
        return pattern.origin not in ("hand", "library")
    return pattern.origin in ("battlefield", "graveyard", "stack") and pattern.zone != "battlefield"


def of(
    game: Game, item: StackItem, pattern: Pattern, events: Sequence[GameEvent], before: bool
) -> list[tuple[GameEvent, ...]]:
    """For each time that the trigger event occurs among these, the events that make it up."""
    if looks_back(pattern) != before:
        return []
    groups: dict[object, tuple[GameEvent, ...]] = {}
    for event in events:
        if event.kind == "draw" and not event.amount:
            continue
        if patterns.fits(game, item, pattern, event) and not is_hushed(game, item, event):
            key = _party(pattern, event) if pattern.once else event
            groups[key] = (*groups.get(key, ()), event)
    if pattern.per == "amount":
        return [causes for causes in groups.values() for _ in range(causes[0].amount)]
    if not (groups and pattern.nth):
        return list(groups.values())
    if pattern.kind == "step":
        return list(groups.values()) * is_that_main_phase(game, pattern)
    real = [event for event in events if event.kind != "attach"]
    past = game.history if before else game.history[: -len(real)]
    seen = past if before else map(patterns.as_it_enters, past)
    earlier = [_party(pattern, e) for e in seen if patterns.fits(game, item, pattern, e)]
    return [causes for key, causes in groups.items() if earlier.count(key) == pattern.nth - 1]


@implements("2026-08-07", "505.1b")
def is_that_main_phase(game: Game, pattern: Pattern) -> bool:
    """Only those of the current turn are counted."""
    begun = [e for e in game.history if e.kind == "step" and e.what in ("main", "second-main")]
    return sum(event.player is begun[0].player for event in begun) == pattern.nth


def _party(pattern: Pattern, event: GameEvent) -> object:
    return getattr(event, pattern.per) if pattern.per else None


def is_caused_by(
    game: Game, item: StackItem, events: Sequence[GameEvent], asker: StackItem, cause: Pattern
) -> bool:
    """Whether the ability triggers on such an event itself.

    One that waits for a sacrifice, or for a land to be played, is not caused by the dying or the
    entering that follows. A reflexive or delayed one only inherits its maker's events.
    """
    when = item.ability.when if item.ability else ()
    awaited = [each for each in when if not (each.kind == "move" and each.tags)]
    seen = map(patterns.as_it_enters if cause.zone == "battlefield" else _as_it_left, events)
    return any(
        any(patterns.is_of_kind(each, event) for each in awaited)
        and patterns.fits(game, asker, cause, event)
        for event in seen
    )


def _as_it_left(event: GameEvent) -> GameEvent:
    """What dies is the permanent, even for an ability that sees only the card arrive."""
    old = event.becomes and event.becomes.predecessor
    return replace(event, subject=old) if old else event


def _bears_on(
    game: Game, effect: ContinuousEffect, item: StackItem, events: Sequence[GameEvent]
) -> bool:
    """Whether the effect speaks of this ability's source and of what causes it to trigger."""
    cause = effect.instruction.when
    if cause and not is_caused_by(game, item, events, effect.origin, cause):
        return False
    return item.source is not None and continuous.applies_to(game, effect, item.source)


def is_hushed(game: Game, item: StackItem, event: GameEvent) -> bool:
    """Never a card's own ability that sees it reach a graveyard from anywhere."""
    if event.zone == "graveyard" and item.source is event.becomes:
        return False
    for effect in continuous.in_force(game, "no_trigger"):
        if _bears_on(game, effect, item, [event]):
            game.explain("hushed", subject=item, other=effect.origin)
            return True
    return False


def times(game: Game, item: StackItem) -> int:
    limits = item.ability.limits if item.ability else ()
    if "done-once" in limits and is_done_for_the_turn(game, item):
        return 0
    if "triggers-once" in limits:
        if noted(game, item, "triggered"):
            game.explain("already-triggered", subject=item)
            return 0
        note(game, item, "triggered")
        return 1
    return 1 + additional_times(game, item)


@implements("2026-08-07", "603.2h")
def is_done_for_the_turn(game: Game, item: StackItem) -> bool:
    if is_done := any(event.player is item.controller for event in noted(game, item, "done")):
        game.explain("already-done", subject=item)
    return is_done


@implements("2026-08-07", "603.2d")
def additional_times(game: Game, item: StackItem) -> int:
    """Each effect adds one, and none multiplies another."""
    effects = continuous.in_force(game, "trigger_again")
    found = [effect for effect in effects if _bears_on(game, effect, item, item.events)]
    for effect in found:
        game.explain("triggers-again", subject=item, other=effect.origin)
    return len(found)


def note(game: Game, item: StackItem, kind: str) -> None:
    """Remember for the turn something about this ability of this object."""
    subject = item.source or item.controller
    game.history += (GameEvent(kind, subject, item.controller, item=replace(item)),)


def noted(game: Game, item: StackItem, kind: str) -> list[GameEvent]:
    return [e for e in game.history if e.kind == kind and e.item and is_same_ability(e.item, item)]


def is_same_ability(one: StackItem, other: StackItem) -> bool:
    is_same_holder = (one.source or one.controller) is (other.source or other.controller)
    return is_same_holder and one.ability == other.ability
