"""How each object came by its characteristics, layer by layer, as plain data."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from arbitre.engine.citing.events import Stop
from arbitre.engine.model.abilities import Ability
from arbitre.engine.model.characteristics import Characteristics, Layer
from arbitre.engine.model.game import Game, label
from arbitre.engine.model.layering import Layering, LayerStep, Loss
from arbitre.engine.model.phrases import parts_of
from arbitre.engine.model.state import ContinuousEffect, GameObject
from arbitre.engine.model.type_words import SUBTYPES
from arbitre.engine.rules.layers import continuous, layer_system, parts
from arbitre.engine.rules.objects import characteristics

Row = dict[str, Any]
LAYERS = {
    Layer.COPY: ("1", "613.1a"),
    Layer.CONTROL: ("2", "613.1b"),
    Layer.TEXT: ("3", "613.1c"),
    Layer.TYPE: ("4", "613.1d"),
    Layer.COLOR: ("5", "613.1e"),
    Layer.ABILITIES: ("6", "613.1f"),
    Layer.DEFINED_SIZE: ("7a", "613.4a"),
    Layer.SET_SIZE: ("7b", "613.4b"),
    Layer.MODIFIED_SIZE: ("7c", "613.4c"),
    Layer.SWITCHED_SIZE: ("7d", "613.4d"),
}
"""Each with its name and its rule, as the latest edition numbers it."""
REASONS = {
    "defining": "613.3",
    "timestamp": "613.7",
    **dict.fromkeys(("waited", "ahead", "loop"), "613.8b"),
    "basic-land-type": "305.7",
    "outlives": "613.6",
    "lost-later": "613.1",
    "lost": "604.2",
    "depended": "613.8a",
    "face-down": "613.2b",
    "flipped": "710.2",
}


def accounts(game: Game) -> dict[GameObject, Row]:
    """For each object that some effect touches, its `printed` values and its `steps`.

    A step has a `layer`, a `rule`, the effect's `source` and `text` or else `counters`, its
    `reasons`, and the values `after` it, which are null if it did not apply.
    """
    record = layer_system.layering(game, max(Layer))
    found = defaultdict[GameObject, list[tuple[Layer, Row]]](list)
    last: dict[GameObject, LayerStep] = {}
    for step in record.steps:
        head, fate = _head(game, step.layer, step.effect), list(_fate(record, step))
        for obj, now in step.results.items():
            reasons = [*_order(step, last.get(obj)), *_basic_land_type(step, obj, record), *fate]
            counters = {} if step.effect else {k: n for k, n in obj.counters.items() if "/" in k}
            if step.effect and step.effect.origin.kind == "counter":
                kind = step.effect.instruction.what
                counters = {kind: obj.counters[kind]}
            row = head | {"counters": counters, "reasons": reasons, "after": values_of(obj, now)}
            found[obj].append((step.layer, row))
            last[obj] = step
    for loss in record.losses:
        for obj, layer, row in _unapplied(game, record, loss):
            found[obj].append((layer, row))
    return {
        obj: {
            "printed": values_of(obj, obj.printed),
            "steps": [row for _, row in sorted(steps, key=lambda pair: pair[0])],
        }
        for obj, steps in found.items()
    }


def _head(game: Game, layer: Layer, effect: ContinuousEffect | None) -> Row:
    name, rule = LAYERS[layer]
    if effect is None or effect.origin.kind == "counter":
        return {"layer": name, "rule": rule, "source": None, "text": ""}
    return {
        "layer": name,
        "rule": rule,
        "source": label(effect.origin),
        "text": _text(game, effect),
    }


def _text(game: Game, effect: ContinuousEffect) -> str:
    item = effect.origin
    if item.ability or not item.source:
        return item.ability.text if item.ability else ""
    lines = (
        each for each in characteristics.of(game, item.source).abilities if each.kind == "spell"
    )
    return " ".join(
        each.text for each in lines if effect.instruction.verb in parts_of(each.effects)
    )


def _reason(kind: str, *others: ContinuousEffect | None) -> Row:
    """An effect of counters has no source to name."""
    named = [label(each.origin) for each in others if each and each.origin.kind != "counter"]
    return {"kind": kind, "rule": REASONS[kind], "others": list(dict.fromkeys(named))}


def _order(step: LayerStep, before: LayerStep | None) -> Iterator[Row]:
    """Timestamps are worth a word only after another effect on this object in this layer."""
    kind, others = step.reason
    if kind == "timestamp":
        if before and before.layer is step.layer and before.reason.kind != "defining":
            yield _reason(kind, before.effect)
    elif kind in REASONS and not (kind == "defining" and step.layer > Layer.ABILITIES):
        yield _reason(kind, *others)


def _basic_land_type(step: LayerStep, obj: GameObject, record: Layering) -> Iterator[Row]:
    if step.layer is Layer.TYPE and not step.results[obj].abilities:
        earlier = (
            s.results[obj] for s in record.steps[: record.steps.index(step)] if obj in s.results
        )
        if [obj.printed, *earlier][-1].abilities:
            yield _reason("basic-land-type")


def _fate(record: Layering, step: LayerStep) -> Iterator[Row]:
    """What to say of an effect that applies though its ability is lost."""
    for effect, removal in record.losses:
        if step.effect and effect.key == step.effect.key and removal is not step:
            yield _reason(
                "outlives" if removal.layer < step.layer else "lost-later", removal.effect
            )


def _unapplied(game: Game, record: Layering, loss: Loss) -> list[tuple[GameObject, Layer, Row]]:
    """What a lost ability would have applied to."""
    effect, layer = loss.effect, parts.layers_of(loss.effect)[0]
    has_applied = any(step.effect and step.effect.key == effect.key for step in record.steps)
    if has_applied or layer < loss.step.layer:
        return []
    then, subjects = game.onlooker(), []
    values = then.trace.partial = record.after[layer - 1]
    with suppress(Stop):
        subjects = parts.subjects_of(then, effect, values) * continuous.is_active(then, effect)
    reasons = [_reason("lost", loss.step.effect)]
    if layer is loss.step.layer and loss.step.reason.kind != "loop":
        reasons.append(_reason("depended"))
    row: Row = {"counters": {}, "reasons": reasons, "after": None}
    return [(obj, layer, _head(game, layer, effect) | row) for obj in subjects]


def values_of(obj: GameObject, now: Characteristics) -> Row:
    subtypes = now.subtypes
    if subtypes >= SUBTYPES["creature"]:
        subtypes = subtypes - SUBTYPES["creature"] | {"every-creature-type"}
    is_controlled = obj.zone in ("battlefield", "stack")
    has_size = "creature" in now.types and not now.undetermined
    # One line may hold several keywords, or several abilities.
    said = {
        each.keyword
        if each.kind == "keyword" and _is_plain(each)
        else each.text or each.keyword: None
        for each in now.abilities
    }
    return {
        "name": now.name,
        "controller": (now.controller or obj.default_controller.seat) if is_controlled else None,
        "supertypes": sorted(now.supertypes),
        "types": sorted(now.types),
        "subtypes": sorted(subtypes),
        "colors": sorted(now.colors),
        "abilities": list(said),
        "size": [now.power, now.toughness] if has_size else None,
    }


def _is_plain(keyword: Ability) -> bool:
    return not (keyword.cost or keyword.about or keyword.amount)
