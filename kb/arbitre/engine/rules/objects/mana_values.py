"""An object's mana value."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.mana_symbols import symbols
from arbitre.engine.model.phrases import Count, Quality
from arbitre.engine.model.state import Entity, GameObject, StackItem
from arbitre.engine.rules.objects import amounts, characteristics, qualities


@implements("2026-08-07", "202.3", "202.3a", "202.3f", "202.3g")
def mana_value(game: Game, obj: GameObject) -> int:
    cost = symbols(counted_cost(game, obj), value_of_x(game, obj))
    return sum(2 if symbol.startswith("2/") else 1 for symbol in cost)


@hook
def counted_cost(game: Game, obj: GameObject) -> str:
    """The mana cost from which its mana value is worked out."""
    return characteristics.of(game, obj, Layer.TEXT).cost


@implements("2026-08-07", "202.3e", "107.3g")
def value_of_x(game: Game, obj: GameObject) -> int:
    return obj.cast_as.x or 0 if obj.zone == "stack" and obj.cast_as else 0


@amounts.of_each("mana-value")
def of_object(game: Game, item: StackItem, count: Count, entity: Entity) -> int:
    return mana_value(game, entity) if isinstance(entity, GameObject) else 0


@qualities.of_objects("even-mana-value")
def is_even(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    return mana_value(game, obj) % 2 == 0
