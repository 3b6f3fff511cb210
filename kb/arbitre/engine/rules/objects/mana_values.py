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
    if not isinstance(entity, GameObject):
        return 0
    if game.trace.resolving and game.trace.resolving.source is item.source:
        note(game, entity)
    return mana_value(game, entity)


@implements("2026-08-07", "202.3", "202.3a", "202.3b", "202.3d", "202.3f", "202.3g", "712.8e")
def note(game: Game, obj: GameObject) -> None:
    """For the resolving spell or ability that asks."""
    cost, layout = symbols(counted_cost(game, obj), 0), obj.card.layout
    applies = {
        "202.3a": not counted_cost(game, obj),
        "202.3b": layout == "transform" and obj.face,
        "712.8e": layout == "transform" and obj.face and obj.zone == "battlefield",
        "202.3d": layout == "split",
        "202.3f": any("/" in symbol.removesuffix("/P") for symbol in cost),
        "202.3g": any(symbol.endswith("/P") for symbol in cost),
    }
    game.because("202.3", *(rule for rule, so in applies.items() if so))
    game.explain_once("mana-value", subject=obj, amount=mana_value(game, obj))


@qualities.of_objects("even-mana-value")
def is_even(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    return mana_value(game, obj) % 2 == 0
