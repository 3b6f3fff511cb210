"""What has happened this turn, for the abilities that ask."""

from __future__ import annotations

from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Pattern, Quality
from arbitre.engine.model.state import GameEvent, GameObject, StackItem
from arbitre.engine.rules.events import occurrences, patterns
from arbitre.engine.rules.objects import characteristics, influence, order, qualities, selectors
from arbitre.engine.rules.objects.amounts import COUNTS


@COUNTS.add("happened", "happened-last-turn")
def happened(game: Game, item: StackItem, count: Count) -> int:
    """How many such events there were, or with the word `amount`, what they came to."""
    found = [
        event
        for event in (game.history if count.kind == "happened" else game.last_turn)
        if any(_fits(game, item, pattern, event) for pattern in count.events)
        and influence.saw(game, item, event)
    ]
    return sum(event.amount for event in found) if count.word == "amount" else len(found)


def _fits(game: Game, item: StackItem, pattern: Pattern, event: GameEvent) -> bool:
    if not patterns.is_of_kind(pattern, event):
        return False
    seen = event if occurrences.looks_back(pattern) else patterns.as_it_enters(event)
    if any(characteristics.of(game, obj) != was for obj, was in event.as_then):
        now, game = characteristics.after(game, max(Layer)), game.onlooker()
        game.trace.partial = now | dict(event.as_then)
    return patterns.fits(game, item, pattern, seen)


@qualities.of_objects("put-there-from")
def was_put_there(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    return any(e.becomes is obj and quality.word in ("", e.origin) for e in game.history)


@qualities.of_objects("own-spell")
def is_own_spell(game: Game, item: StackItem, quality: Quality, spell: GameObject) -> bool:
    """To a permanent, the spell that it was is not `another spell`."""
    return item.source is not None and item.source in (spell, spell.successor)


@COUNTS.add("times-resolved")
def times_resolved(game: Game, item: StackItem, count: Count) -> int:
    """This resolution is one of them."""
    return len(occurrences.noted(game, item, "resolves"))


@COUNTS.add("from-hand")
def is_from_hand(game: Game, item: StackItem, count: Count) -> bool:
    return all(event.origin == "hand" for event in item.events)


@COUNTS.add("caused-by")
def is_caused_by(game: Game, item: StackItem, count: Count) -> bool:
    """Whether one of these players controls the spell or ability that is resolving."""
    cause = game.trace.resolving
    return cause is not None and selectors.matches(game, item, count.of or "you", cause.controller)


@COUNTS.add("was-first-of-draw-step")
def was_first_of_draw_step(game: Game, item: StackItem, count: Count) -> bool:
    draw = item.events[0]
    in_step = (e for e in game.history if "in-draw-step" in e.tags and e.subject is draw.subject)
    is_active = draw.subject in order.active_players(game, game.current)
    return is_active and next(in_step, None) is draw


@COUNTS.add("triggered-by")
def was_triggered_by(game: Game, item: StackItem, count: Count) -> bool:
    """Whether such an event made the other ability trigger."""
    return any(
        occurrences.is_caused_by(game, event.item, event.item.events, item, cause)
        for event in item.events
        if event.item
        for cause in count.events
    )
