"""Replacement effects that leave an event as it is, but for one thing."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import ContinuousEffect, GameEvent
from arbitre.engine.rules.events import replacing
from arbitre.engine.rules.events.replacing import REPLACERS
from arbitre.engine.rules.objects import amounts

_BY_KIND = {"gain-life": "119.10", "create": "614.16", "counters": "614.16"}


@REPLACERS.add("change_amount")
@implements("2026-08-07", "614.1a", "119.10", "614.16")
def change_amount(game: Game, effect: ContinuousEffect, event: GameEvent) -> list[GameEvent]:
    """Its amount calls the event's `that-much`."""
    item, pattern = replace(effect.origin, events=(event,)), effect.instruction.when
    new = max(0, amounts.value(game, item, effect.instruction.amount, event.subject))
    says_effect = event.kind not in ("create", "counters") or (pattern and "effect" in pattern.tags)
    game.because(
        "614.1a", *[_BY_KIND[event.kind]] if says_effect and event.kind in _BY_KIND else []
    )
    game.explain("amount-replaced", other=item, old=event.amount, new=new)
    return [replace(event, amount=new), *replacing.afterward(effect, event)]


@REPLACERS.add("change_zone")
@implements("2026-08-07", "614.1a", "614.6")
def change_zone(game: Game, effect: ContinuousEffect, event: GameEvent) -> list[GameEvent]:
    zone, how = effect.instruction.zone, effect.instruction.words
    game.explain("zone-replaced", subject=event.subject, other=effect.origin, zone=zone)
    moved = replace(event, zone=zone, becomes=None, tags=(*event.tags, *how))
    moved.diverted_by = effect.origin
    return [moved, *replacing.afterward(effect, moved)]
