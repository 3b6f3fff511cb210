"""What follows when a permanent is turned over, whether it transforms or changes status."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameEvent, GameObject, StackItem
from arbitre.engine.rules.events import happening, patterns, tapping
from arbitre.engine.rules.objects import object_abilities
from arbitre.engine.rules.stack import effects


def turn(game: Game, kind: str, permanents: list[GameObject], *tags: str) -> list[GameEvent]:
    """Of the kind `transform`, `turn-up` or `turn-down`."""
    return happening.perform(game, tapping.events(kind, permanents, *tags))


def subjects(events: list[GameEvent]) -> list[GameObject]:
    return [event.subject for event in events if isinstance(event.subject, GameObject)]


def refused(game: Game, obj: GameObject, condition: object, reason: str) -> bool:
    if condition:
        game.say("not-turned", subject=obj, reason=reason)
    return bool(condition)


@implements("2026-08-07", "613.7f", "613.7g")
def renew_timestamps(game: Game, events: list[GameEvent]) -> bool:
    game.because("613.7g" if events[0].kind == "transform" else "613.7f")
    now = game.tick()
    for obj in subjects(events):
        obj.timestamp = now
    return True


@implements("2026-08-07", "708.11", "712.20")
def as_they_turn(game: Game, events: list[GameEvent]) -> None:
    """Their new faces' "as" abilities apply before anything can see them without."""
    for event, obj in zip(events, subjects(events), strict=True):
        for ability in object_abilities.of(game, obj, "as-it-turns"):
            if any(patterns.is_of_kind(pattern, event) for pattern in ability.when):
                game.because("712.20" if event.kind == "transform" else "708.11")
                game.say("as-it-turns", subject=obj)
                item = StackItem(obj, obj.controller, ability=ability, events=(event,))
                object_abilities.cite_keyword(game, item)
                effects.follow(game, item, ability.effects)
