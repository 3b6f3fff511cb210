"""Where being face down or flipped comes among the layers."""

from __future__ import annotations

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.layering import Layering, LayerStep, Reason, Values
from arbitre.engine.model.state import ContinuousEffect, StackItem
from arbitre.engine.rules.faces import face_down, flipping
from arbitre.engine.rules.layers import layer_system


@instead_of(layer_system.by_status)
def after_copy_effects(game: Game, record: Layering, values: Values) -> Values:
    """Being face down changes its copiable values. Being flipped does not."""
    changed = {}
    for obj, now in values.items():
        if obj.face_down:
            hidden = face_down.values(game, obj, now)
            changed[obj] = hidden._replace(copiable=hidden)
        elif obj.flipped and (bottom := flipping.bottom_half(game, now)):
            changed[obj] = bottom._replace(copiable=now.copiable or now)
    for obj, now in changed.items():
        why = Reason("face-down" if obj.face_down else "flipped")
        effect = ContinuousEffect(Effect(why.kind), StackItem(obj, obj.controller), obj.timestamp)
        record.steps.append(LayerStep(Layer.COPY, effect, why, {obj: now}))
    return values | changed
