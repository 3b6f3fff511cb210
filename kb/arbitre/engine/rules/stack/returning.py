"""One-shot effects that are undone at some event."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of, hook
from arbitre.engine.model.phrases import Pattern
from arbitre.engine.model.state import GameEvent, StackItem
from arbitre.engine.rules.events import control, happening, patterns, triggers, zones
from arbitre.engine.rules.objects import selectors
from arbitre.engine.rules.stack import attachments
from arbitre.engine.rules.stack.effects import VERBS


@VERBS.add("exile_until")
@implements("2026-08-07", "610.3")
def exile_until(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    objects = selectors.objects(game, item, effect.subject)
    return do_until(game, item, effect, [zones.moving(obj, "exile", item=item) for obj in objects])


def do_until(
    game: Game, item: StackItem, effect: Effect, proposed: list[GameEvent]
) -> list[GameEvent]:
    if not effect.when or is_too_late(game, item, effect.when, effect.verb == "exile_until"):
        return []
    done = happening.perform(game, proposed)
    game.awaiting_return += (replace(item, effects=(effect,), hits=tuple(done)),)
    return done


@implements("2026-08-07", "610.3a", "610.3b", "610.4b", "610.4c")
def is_too_late(game: Game, item: StackItem, until: Pattern, moves: bool) -> bool:
    """Whether the event has come since this triggered, or was put on the stack."""
    is_triggered = item.ability is not None and item.ability.kind == "triggered"
    own = (place for place, e in enumerate(game.history) if e.item is item)
    start = item.since if is_triggered else next(own, len(game.history))
    if is_late := any(patterns.fits(game, item, until, event) for event in game.history[start:]):
        game.because((("610.3a", "610.3b") if moves else ("610.4b", "610.4c"))[is_triggered])
        game.say("until-is-past", subject=item)
    return is_late


@ahead_of(triggers.straight_after)
def watch(game: Game, events: Sequence[GameEvent]) -> None:
    over = [item for item in game.awaiting_return if _is_over(game, item, events)]
    if over:
        game.awaiting_return = tuple(item for item in game.awaiting_return if item not in over)
        bring_back(game, [event for item in over for event in item.hits if event.kind == "move"])
        phase_back(game, [item for item in over if item.effects[0].verb != "exile_until"])


@hook
def phase_back(game: Game, over: list[StackItem]) -> None:
    """For the effects that had permanents phase out until now."""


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
