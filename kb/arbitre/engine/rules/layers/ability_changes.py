"""Layer 6, in which abilities are added and removed."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, keyword
from arbitre.engine.model.characteristics import Characteristics
from arbitre.engine.model.game import Game
from arbitre.engine.model.layering import Action
from arbitre.engine.model.phrases import Related, rewritten
from arbitre.engine.model.state import ContinuousEffect, GameObject, StackItem
from arbitre.engine.rules.layers import blanks
from arbitre.engine.rules.objects import selectors

KEYWORD_COUNTERS = (
    *("deathtouch", "decayed", "double strike", "exalted", "first strike", "flying", "haste"),
    *("hexproof", "indestructible", "lifelink", "menace", "reach", "shadow", "trample"),
    "vigilance",
)
GRANTER = "granter"
"""In a granted ability, the name of the object that grants it."""


def as_granted(game: Game, effect: ContinuousEffect, given: Iterable[Ability]) -> list[Ability]:
    source, found = effect.origin.source, []
    for ability in given:
        if source and ability.kind != "keyword":
            ability = naming_granter(game, ability, source) or ability
        if any(each.defining for each in ability.effects):
            ability = not_defining(game, ability)
        ability = blanks.with_quality(ability, partial(blanks.looked_up, game, effect.origin))
        found.append(replace(ability, granted=effect.timestamp))
    return found


@implements("2026-08-07", "604.3a")
def not_defining(game: Game, granted: Ability) -> Ability:
    """The reader marks those that meet the other criteria."""
    return replace(granted, effects=tuple(replace(e, defining=False) for e in granted.effects))


@implements("2026-08-07", "201.5a")
def naming_granter(game: Game, text: Any, source: GameObject) -> Any:
    """The text with the granter's name tied to that very object. None if it has no such name."""
    very = Related("very-object", "self", source.id)
    tied = rewritten(text, lambda part: very if part == GRANTER else part)
    return None if tied == text else tied


@selectors.RELATIONS.add("very-object")
def very_object(game: Game, item: StackItem, related: Related) -> list[GameObject]:
    found = list(game.objects.values())
    for obj in found:
        if obj.id == related.amount:
            return [obj]
        found += filter(None, [obj.predecessor])
    return []


@selectors.NAMED.add(GRANTER)
def unknown_granter(game: Game, item: StackItem) -> list[GameObject]:
    raise game.undetermined("unknown-granter", subject=item)


@implements("2026-08-07", "613.1f", "113.10", "113.11")
def add_abilities(game: Game, old: Characteristics, action: Action) -> Characteristics:
    allowed = [each for each in action.abilities if each.keyword not in old.barred]
    game.because("613.1f", "113.10" if len(allowed) == len(action.abilities) else "113.11")
    return old._replace(abilities=(*old.abilities, *allowed))


@implements("2026-08-07", "613.1f", "113.10b")
def remove_abilities(game: Game, old: Characteristics, action: Action) -> Characteristics:
    """Every instance of the keywords named, or else all its abilities."""
    if not (names := {each.keyword for each in action.instruction.abilities}):
        return old._replace(abilities=(), stripped=True)
    return old._replace(abilities=tuple(a for a in old.abilities if a.keyword not in names))


@implements("2026-08-07", "613.1f", "113.11")
def bar_abilities(game: Game, old: Characteristics, action: Action) -> Characteristics:
    barred = old.barred.union(each.keyword for each in action.instruction.abilities)
    return remove_abilities(game, old, action)._replace(barred=barred)


@implements("2026-08-07", "122.1b", "613.7c")
def of_keyword_counters(game: Game, obj: GameObject) -> list[ContinuousEffect]:
    """The counters of one kind all have the timestamp of the last one put on."""
    return [
        ContinuousEffect(
            Effect("grant", what=kind, abilities=(keyword(kind.replace(" ", "-")),)),
            StackItem(obj, obj.controller, kind="counter"),
            obj.counter_timestamps.get(kind, obj.timestamp),
            [obj],
        )
        for kind in obj.counters
        if kind in KEYWORD_COUNTERS
    ]
