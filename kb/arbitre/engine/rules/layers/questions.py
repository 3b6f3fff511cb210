"""What a card can ask about an object that only the layers know."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Quality
from arbitre.engine.model.state import Entity, GameObject, StackItem
from arbitre.engine.rules.objects import amounts, characteristics, object_abilities
from arbitre.engine.rules.objects.qualities import of_objects


@amounts.of_each("base-power", "base-toughness")
@implements("2026-08-07", "208.4b")
def base_size(game: Game, item: StackItem, count: Count, entity: Entity) -> int:
    """As layer 7b leaves it, before any bonus or counter."""
    if not isinstance(entity, GameObject) or amounts.has_no_size(game, entity):
        return 0
    record = game.trace.layering
    is_past = game.trace.partial and record and record.after[Layer.SET_SIZE :]
    base = characteristics.of(game, entity, Layer.SET_SIZE)
    if record and is_past:
        base = record.after[Layer.SET_SIZE].get(entity, base)
    return base.power if count.kind == "base-power" else base.toughness


@of_objects("has-abilities")
@implements("2026-08-07", "113.12")
def has_abilities(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    """An effect that only says what it is, or what it can't do, gives it none."""
    now = characteristics.of(game, obj, Layer.ABILITIES)
    return bool(now.abilities or object_abilities.of(game, obj, "activated"))
