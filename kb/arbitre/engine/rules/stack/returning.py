"""One-shot effects that move an object until some event."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.phrases import Pattern
from arbitre.engine.model.state import GameEvent, StackItem
from arbitre.engine.rules.events import control, happening, patterns, triggers, zones
from arbitre.engine.rules.objects import selectors
from arbitre.engine.rules.stack import attachments, object_effects
from arbitre.engine.rules.stack.effects import VERBS


@VERBS.add("exile_until")
@implements("2026-08-07", "610.3")
def exile_until(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    objects = selectors.objects(game, item, effect.subject)
    if not effect.when or is_too_late(game, item, effect.when):
        return []
    moves = object_effects.move(game, item, objects, "exile")
    game.awaiting_return += (replace(item, effects=(effect,), hits=tuple(moves)),)
    return moves


@implements("2026-08-07", "610.3a", "610.3b")
def is_too_late(game: Game, item: StackItem, until: Pattern) -> bool:
    """Whether the event has come since this triggered, or was put on the stack."""
    is_triggered = item.ability is not None and item.ability.kind == "triggered"
    own = (place for place, e in enumerate(game.history) if e.item is item and e.kind != "move")
    start = item.since if is_triggered else next(own, len(game.history))
    if is_late := any(patterns.fits(game, item, until, event) for event in game.history[start:]):
        game.because("610.3b" if is_triggered else "610.3a")
        game.say("until-is-past", subject=item)
    return is_late


@ahead_of(triggers.straight_after)
def watch(game: Game, events: Sequence[GameEvent]) -> None:
    over = [item for item in game.awaiting_return if _is_over(game, item, events)]
    if over:
        game.awaiting_return = tuple(item for item in game.awaiting_return if item not in over)
        bring_back(game, [move for item in over for move in item.hits])


def _is_over(game: Game, item: StackItem, events: Sequence[GameEvent]) -> bool:
    until = item.effects[0].when
    return any(until and patterns.fits(game, item, until, event) for event in events)


@implements("2026-08-07", "610.3", "610.3c", "610.3d")
def bring_back(game: Game, moves: list[GameEvent]) -> None:
    """At once and all together, without the stack. A card that has left exile stays away."""
    away = {m.becomes: m.origin for m in moves if m.becomes and game.exists(m.becomes)}
    away = {card: zone for card, zone in away.items() if card.zone == "exile" and not card.token}
    game.because(
        "610.3", *["610.3c"] * ("battlefield" in away.values()), *["610.3d"] * (len(away) > 1)
    )
    if away:
        game.say("until-ends", subjects=away)
    arrivals = [
        zones.entering(game, c, c.owner) for c, zone in away.items() if zone == "battlefield"
    ]
    others = [zones.moving(card, zone) for card, zone in away.items() if zone != "battlefield"]
    happening.perform(game, [*attachments.with_hosts(game, arrivals), *others])
    control.apply_effects(game)
