"""Whether an event is one of those that an ability speaks of."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Pattern
from arbitre.engine.model.state import ContinuousEffect, Entity, GameEvent, GameObject, StackItem
from arbitre.engine.rules.objects import amounts, selectors


def is_of_kind(pattern: Pattern, event: GameEvent) -> bool:
    """The part of a pattern that needs no look at the game."""
    return (
        pattern.kind == event.kind
        and pattern.what in ("", event.what)
        and pattern.origin in ("", event.origin)
        and pattern.zone in ("", event.zone)
        and all(tag in event.tags for tag in pattern.tags)
        and not any(tag in event.tags for tag in pattern.without)
    )


def fits(game: Game, item: StackItem, pattern: Pattern, event: GameEvent) -> bool:
    if not is_of_kind(pattern, event):
        return False
    parties = (
        (pattern.subject, event.subject),
        (pattern.player, event.player),
        (pattern.source, event.source or event.player),
        (pattern.other, event.other),
    )
    for selector, party in parties:
        if selector is not None and not (
            party and selectors.matches(seeing(game, party), item, selector, party)
        ):
            return False
    return pattern.condition is None or amounts.holds(
        game, replace(item, events=(event,)), pattern.condition
    )


def concerns(game: Game, effect: ContinuousEffect, event: GameEvent) -> bool:
    """Whether it is an event that this effect replaces or forbids."""
    pattern = effect.instruction.when
    if not pattern or not is_of_kind(pattern, event):
        return False
    if effect.subjects is not None:
        if event.subject not in effect.subjects:
            return False
        pattern = replace(pattern, subject=None)
    # One that names the zone left speaks of the card there.
    return fits(
        game,
        effect.origin,
        pattern,
        as_it_enters(event) if pattern.zone and not pattern.origin else event,
    )


def is_entering(game: Game, obj: GameObject) -> bool:
    """Whether it is a permanent to be."""
    return obj.successor is None and game.objects.get(obj.card_id, obj) is not obj


def seeing(game: Game, entity: Entity) -> Game:
    """The game in which to ask what this is."""
    if isinstance(entity, GameObject) and is_entering(game, entity):
        return preview(game, entity)
    return game


@implements("2026-08-07", "614.12")
def preview(game: Game, entering: GameObject) -> Game:
    """The game as it would be with this on the battlefield, as altered so far."""

    def look_ahead() -> Game:
        objects = {**game.objects, entering.card_id: entering}
        return game.onlooker(objects=objects, previewed=entering)

    return game.remember(entering, look_ahead)


def as_it_enters(event: GameEvent) -> GameEvent:
    """An effect on how a permanent enters looks at the permanent, not at the card."""
    return replace(event, subject=event.becomes) if event.becomes else event
