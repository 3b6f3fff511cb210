"""The one calculation that gives every object its characteristics."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook, instead_of
from arbitre.engine.model.layering import Layering, LayerStep, Loss, Reason, Values
from arbitre.engine.model.state import PHASED_OUT
from arbitre.engine.model.watched import State
from arbitre.engine.rules.layers import ability_changes, dependency, parts, size_changes
from arbitre.engine.rules.layers.parts import Part
from arbitre.engine.rules.objects import characteristics

_LAYERS = tuple(Layer)


@instead_of(characteristics.after)
def after(game: Game, layer: Layer) -> Values:
    """An effect that looks at objects while it is applied sees them as they are so far."""
    return game.trace.partial or layering(game, layer).after[layer]


def layering(game: Game, last: Layer) -> Layering:
    """Kept for as long as the state stands, and taken no further than a rule has asked."""
    record = game.trace.layering
    if record is None or record.state != State.number:
        record = _from_printed(game.onlooker(), record)
    elif len(record.after) > last:
        return record
    # If a layer raises an open question, the half-made record must not be kept.
    game.trace.layering = None
    if record.in_use:
        in_order(game.onlooker(), record, last)
    else:
        record.after *= len(_LAYERS)
    game.trace.layering = record
    return record


def _from_printed(game: Game, earlier: Layering | None) -> Layering:
    """Most states have no effect in most layers, which are then passed over."""
    printed = game.trace.partial = {
        obj: obj.printed for obj in game.objects.values() if obj.zone != PHASED_OUT
    }
    record = Layering(State.number, [printed], static=earlier.static if earlier else {})
    countered = [obj for obj in printed if obj.counters]
    of_counters = (e for obj in countered for e in ability_changes.of_keyword_counters(game, obj))
    record.resolved = (*filter(parts.layers_of, game.continuous_effects), *of_counters)
    effects = parts.every_effect(game, record, printed)
    record.in_use = {layer for effect in effects for layer in parts.layers_of(effect)}
    if any(obj.face_down or obj.flipped for obj in printed):
        record.in_use.add(Layer.COPY)
    # An effect on abilities may bring one in any later layer.
    for first in record.in_use & {Layer.COPY, Layer.ABILITIES}:
        record.in_use.update(_LAYERS[first:])
    if any("/" in kind for obj in countered for kind in obj.counters):
        record.in_use.add(Layer.MODIFIED_SIZE)
    return record


@implements("2026-08-07", "613.1", "613.2", "613.4", "613.5", "110.3", "611.3c")
def in_order(game: Game, record: Layering, last: Layer) -> None:
    """From the printed values, and afresh for each state, so that no change ever lags."""
    game.trace.layering = record
    for layer in _LAYERS[len(record.after) : last + 1]:
        values = record.after[-1]
        if layer in record.in_use:
            values = apply_layer(game, layer, record)
        if layer is Layer.COPY and values is not record.after[0]:
            changed = (obj for obj, now in values.items() if now is not obj.printed)
            values = values | {obj: values[obj]._replace(copiable=values[obj]) for obj in changed}
        if layer is Layer.COPY and layer in record.in_use:
            values = by_status(game, record, values)
        record.after.append(values)
    layers = {step.layer for step in record.steps}
    within = [
        *["613.2"] * (Layer.COPY in layers),
        *["613.4"] * (max(layers, default=0) > Layer.ABILITIES),
    ]
    if layers:
        game.because("613.1", "613.5", "110.3", "611.3c", *within)


@hook
def by_status(game: Game, record: Layering, values: Values) -> Values:
    """What being face down or flipped makes of them."""
    return values


def apply_layer(game: Game, layer: Layer, record: Layering) -> Values:
    values, done, waits = record.after[-1], set[object](), dependency.Waits()
    waiting = _waiting(game, layer, values, record, done)
    while waiting:
        part, reason = (looked_at_again if done and waits else dependency.next_to_apply)(
            game, waiting, values, waits
        )
        values = values | _apply(game, part, values, reason)
        done.add(part.whole.key)
        waiting.remove(part)
        if part.unsettles or _may_grant_effects(part):
            waiting = _waiting(game, layer, values, record, done)
    return values | _counters(game, values, record) if layer is Layer.MODIFIED_SIZE else values


@implements("2026-08-07", "613.8c")
def looked_at_again(
    game: Game, waiting: list[Part], values: Values, waits: dependency.Waits
) -> tuple[Part, Reason]:
    """An effect that was made to wait may no longer have to."""
    return dependency.next_to_apply(game, waiting, values, waits)


def _may_grant_effects(part: Part) -> bool:
    return any(a.kind == "static" for each in part.instructions for a in each.abilities)


def _waiting(
    game: Game, layer: Layer, values: Values, record: Layering, done: set[object]
) -> list[Part]:
    game.trace.partial = values
    found = [p for p in parts.in_layer(game, layer, values, record) if p.whole.key not in done]
    return dependency.by_timestamp(game, found) if found[1:] else found


def _apply(game: Game, part: Part, values: Values, reason: Reason) -> Values:
    record, results = part.record, parts.results(game, parts.outcome(game, part, values), values)
    step = LayerStep(part.layer, part.whole, reason, results)
    if results:
        record.steps.append(step)
    if part.source and part.whole.subjects is None and part.layer < parts.layers_of(part.whole)[-1]:
        go_on_applying(game, part, values, results)
    if part.unsettles and part.layer > Layer.TEXT:
        for obj, now in results.items():
            had = parts.static_effects(game, record, obj, values[obj])
            kept = {effect.key for effect in had and parts.static_effects(game, record, obj, now)}
            record.losses += [Loss(effect, step) for effect in had if effect.key not in kept]
    return results


@implements("2026-08-07", "613.6")
def go_on_applying(game: Game, part: Part, values: Values, results: Values) -> bool:
    """To the same objects in its later layers, even if its ability is removed by then."""
    if parts.as_it_stands(game, part, values):
        part.record.begun[part.whole.key] = replace(part.whole, subjects=list(results))
    return bool(results)


def _counters(game: Game, values: Values, record: Layering) -> Values:
    """They only add, so their place among the layer's effects changes nothing."""
    results = {
        obj: size_changes.add_counters(game, now, obj.counters)
        for obj, now in values.items()
        if obj.counters and "creature" in now.types and any("/" in kind for kind in obj.counters)
    }
    if results:
        record.steps.append(LayerStep(Layer.MODIFIED_SIZE, None, Reason("counters"), results))
    return results
