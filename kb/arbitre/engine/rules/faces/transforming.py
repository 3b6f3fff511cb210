"""Transforming and converting."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Quality
from arbitre.engine.model.state import GameEvent, GameObject, StackItem
from arbitre.engine.rules.events import bans, happening
from arbitre.engine.rules.faces import double_faced, turning
from arbitre.engine.rules.objects import qualities, selectors
from arbitre.engine.rules.stack.effects import VERBS


@VERBS.add("transform", "convert")
@implements("2026-08-07", "701.27a", "701.28a")
def transform(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """Both are one kind of event, so what forbids or waits for one covers the other."""
    game.because("701.27a" if effect.verb == "transform" else "701.28a")
    named = selectors.permanents(game, item, effect.subject)
    still = [obj for obj in named if not has_turned_since(game, item, obj, effect.verb)]
    return turning.turn(game, "transform", still, effect.verb)


@implements("2026-08-07", "701.27f", "701.28e")
def has_turned_since(game: Game, item: StackItem, obj: GameObject, verb: str) -> bool:
    game.because("701.27f" if verb == "transform" else "701.28e")
    return turning.refused(game, obj, item.source is obj and item.source_turned, "already-turned")


@bans.POSSIBLE.add("transform")
def can_transform(game: Game, event: GameEvent) -> bool:
    (obj,), converts = turning.subjects([event]), "convert" in event.tags
    return not (
        has_one_face(game, obj, converts)
        or is_face_down(game, obj)
        or would_be_a_spell(game, obj, converts)
    )


@implements("2026-08-07", "712.9", "701.27c", "701.28c", "712.4c")
def has_one_face(game: Game, obj: GameObject, converts: bool) -> bool:
    """What counts is the card, not what it is copying."""
    is_meld = obj.card.layout == "meld"
    game.because("712.9", "712.4c" if is_meld else "701.28c" if converts else "701.27c")
    return turning.refused(game, obj, not double_faced.is_double_faced(obj), "no-other-face")


@implements("2026-08-07", "712.15a")
def is_face_down(game: Game, obj: GameObject) -> bool:
    return turning.refused(game, obj, obj.face_down, "is-face-down")


@implements("2026-08-07", "712.10", "701.27d", "701.28d")
def would_be_a_spell(game: Game, obj: GameObject, converts: bool) -> bool:
    game.because("712.10", "701.28d" if converts else "701.27d")
    return turning.refused(game, obj, not obj.card.faces[1 - obj.face].is_permanent, "spell-face")


@happening.COMMITS.add("transform")
@implements("2026-08-07", "712.18")
def turn_over(game: Game, events: list[GameEvent]) -> None:
    """It stays the same object, so all that applied to it still does."""
    permanents = turning.subjects(events)
    turning.renew_timestamps(game, events)
    stacked = (item for turn in game.turns for item in turn.stack)
    for item in filter(None, (*game.delayed, *stacked, game.trace.resolving)):
        item.source_turned |= item.source in permanents
    for obj in permanents:
        double_faced.show(game, obj, 1 - obj.face)
        game.say("transforms", subject=obj, name=obj.printed.name)
    turning.as_they_turn(game, events)


@qualities.of_objects("transformed")
@implements("2026-08-07", "701.27g")
def is_transformed(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    return obj.zone == "battlefield" and double_faced.is_double_faced(obj) and obj.face == 1
