"""The one calculation that gives every object its characteristics."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.layering import Layering, LayerStep, Values
from arbitre.engine.model.state import PHASED_OUT, GameObject
from arbitre.engine.model.watched import State
from arbitre.engine.rules.layers import dependency, operations, parts
from arbitre.engine.rules.objects import characteristics

RULES = {
    Layer.COPY: "613.1a",
    Layer.CONTROL: "613.1b",
    Layer.TEXT: "613.1c",
    Layer.TYPE: "613.1d",
    Layer.COLOR: "613.1e",
    Layer.ABILITIES: "613.1f",
    Layer.DEFINED_SIZE: "613.4a",
    Layer.SET_SIZE: "613.4b",
    Layer.MODIFIED_SIZE: "613.4c",
    Layer.SWITCHED_SIZE: "613.4d",
}
_LAYERS = tuple(Layer)


@instead_of(characteristics.after)
def after(game: Game, layer: Layer) -> Values:
    """An effect that looks at objects while it is applied sees them as they are so far."""
    return game.trace.partial or layering(game, layer).after[layer]


def steps_for(game: Game, obj: GameObject) -> list[LayerStep]:
    """How it came to be what it is."""
    return [step for step in layering(game, max(Layer)).steps if obj in step.results]


def layering(game: Game, last: Layer) -> Layering:
    """Kept for as long as the state stands, and taken no further than a rule has asked."""
    record = game.trace.layering
    if record is None or record.state != State.number:
        printed = {obj: obj.printed for obj in game.objects.values() if obj.zone != PHASED_OUT}
        onlooker = game.onlooker()
        onlooker.trace.partial = printed
        record = Layering(State.number, parts.layers_in_use(onlooker, printed), [printed])
    # If a layer raises an open question, the half-made record must not be kept.
    game.trace.layering = None
    for layer in _LAYERS[len(record.after) : last + 1]:
        in_use = layer in record.in_use
        values = apply_layer(game.onlooker(), layer, record) if in_use else record.after[-1]
        record.after.append(values)
    game.trace.layering = record
    return record


def apply_layer(game: Game, layer: Layer, record: Layering) -> Values:
    values, done, delayed = record.after[-1], set[object](), set[object]()
    waiting = _waiting(game, layer, values, record, done)
    entangled = any(map(dependency.bears_on, waiting))
    while waiting:
        part, passed_over = waiting[0], set[parts.Part]()
        if entangled:
            part, passed_over = dependency.next_to_apply(game, waiting, values)
        delayed.update(other.key for other in passed_over)
        reason = _order_rule(part, layer, bool(passed_over) or part.key in delayed)
        values = values | _apply(game, part, values, record, layer, reason)
        done.add(part.key)
        waiting.remove(part)
        if dependency.bears_on(part) == "anything":
            waiting = _waiting(game, layer, values, record, done)
    return values | _counters(game, values, record) if layer is Layer.MODIFIED_SIZE else values


def _waiting(
    game: Game, layer: Layer, values: Values, record: Layering, done: set[object]
) -> list[parts.Part]:
    game.trace.partial = values
    found = [p for p in parts.in_layer(game, layer, values, record.begun) if p.key not in done]
    return dependency.by_timestamp(game, found) if found[1:] else found


def _order_rule(part: parts.Part, layer: Layer, by_dependency: bool) -> str:
    if by_dependency:
        return "613.8b"
    return "613.3" if part.instruction.defining and layer <= Layer.ABILITIES else "613.7"


def _apply(
    game: Game, part: parts.Part, values: Values, record: Layering, layer: Layer, order_rule: str
) -> Values:
    results = parts.results(game, parts.outcome(game, part, values), values)
    if results:
        record.steps.append(LayerStep(layer, RULES[layer], part.whole, order_rule, results))
    if part.source and part.whole.instruction.then and parts.as_it_stands(game, part, values):
        record.begun.setdefault(part.whole.key, replace(part.whole, subjects=list(results)))
    return results


def _counters(game: Game, values: Values, record: Layering) -> Values:
    """They only add, so their place among the layer's effects changes nothing."""
    results = {
        obj: operations.add_counters(game, now, obj.counters)
        for obj, now in values.items()
        if any("/" in kind for kind in obj.counters) and "creature" in now.types
    }
    if results:
        layer = Layer.MODIFIED_SIZE
        record.steps.append(LayerStep(layer, RULES[layer], None, RULES[layer], results))
    return results
