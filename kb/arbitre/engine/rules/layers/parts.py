"""The part that a continuous effect plays in one layer."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from arbitre.engine.citing.events import Event, Undetermined
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.layering import Values
from arbitre.engine.model.state import ContinuousEffect, GameObject, StackItem
from arbitre.engine.rules.layers import continuous, operations
from arbitre.engine.rules.objects import characteristics, object_abilities, selectors

Outcome = dict[GameObject, operations.Action | Event]
"""What it does to each object that it applies to, or the open question that this raises."""


@dataclass(frozen=True, eq=False)
class Part:
    whole: ContinuousEffect
    place: int
    """Among the effect's instructions."""

    @property
    def key(self) -> object:
        return self.whole.key, self.place

    @property
    def source(self) -> GameObject | None:
        """The object whose static ability it comes from."""
        return self.whole.static and self.whole.static[0]

    @property
    def instruction(self) -> Effect:
        return _instructions(self.whole.instruction)[self.place]


def _instructions(first: Effect) -> tuple[Effect, ...]:
    """One effect may act in several layers: its `then` goes on about the same objects."""
    return (first, *first.then)


def _static(game: Game, values: Values) -> Iterator[ContinuousEffect]:
    return continuous.generated(
        (obj, ability)
        for obj, now in values.items()
        if now.abilities
        for ability in object_abilities.spelt_out(game, now)
        if ability.kind == "static" and object_abilities.works(game, obj, ability)
    )


def layers_in_use(game: Game, values: Values) -> set[Layer]:
    """Most states have no effect in most layers. An effect on abilities may bring any other."""
    effects = (*_static(game, values), *game.continuous_effects)
    layers = {operations.layer_of(each) for e in effects for each in _instructions(e.instruction)}
    if Layer.COPY in layers:
        return set(Layer)
    if Layer.ABILITIES in layers:
        layers.update(layer for layer in Layer if layer > Layer.ABILITIES)
    if any(obj.counters for obj in values):
        layers.add(Layer.MODIFIED_SIZE)
    return set(filter(None, layers))


def in_layer(
    game: Game, layer: Layer, values: Values, begun: dict[object, ContinuousEffect]
) -> Iterator[Part]:
    """An ability that has begun to apply goes on, even if its object has lost it since."""
    static = {effect.key: effect for effect in _static(game, values)} | begun
    for effect in (*static.values(), *game.continuous_effects):
        yield from (Part(effect, place) for place in _places(effect.instruction, layer))


def _places(effect: Effect, layer: Layer) -> list[int]:
    return [n for n, each in enumerate(_instructions(effect)) if operations.layer_of(each) is layer]


def as_it_stands(game: Game, part: Part, values: Values) -> ContinuousEffect | None:
    """The part as an effect of its own, unless the ability that it comes from is gone."""
    effect: ContinuousEffect | None = part.whole
    if part.source and part.whole.subjects is None:
        own = _static(game, {part.source: values[part.source]})
        effect = next((each for each in own if each.key == part.whole.key), None)
    if effect is None or not (effect.subjects is not None or continuous.is_active(game, effect)):
        return None
    if part.place:
        further = replace(part.instruction, subject=effect.instruction.subject)
        effect = replace(effect, instruction=further)
    if effect.instruction.verb != "gain_control":
        return effect
    if part.source and part.source.zone == "battlefield":
        # An Aura that is itself stolen in this layer holds its creature for the thief.
        source = part.source
        effect = replace(effect, origin=StackItem(source, characteristics.controller(game, source)))
    return effect if effect.origin.controller.in_game else None


def outcome(game: Game, part: Part, values: Values) -> Outcome:
    """What it would do if it were applied to these values now."""
    game.trace.partial = values
    effect = as_it_stands(game, part, values)
    if effect is None:
        return {}
    subjects = effect.subjects
    if subjects is None:
        named = selectors.any_of(game, effect.origin, effect.instruction.subject)
        subjects = [obj for obj in named if continuous.applies_now(game, effect, obj)]
    present = [obj for obj in subjects if isinstance(obj, GameObject) and obj in values]
    return {obj: _action(game, effect, obj) for obj in present}


def _action(game: Game, effect: ContinuousEffect, obj: GameObject) -> operations.Action | Event:
    try:
        return operations.action_on(game, effect, obj)
    except Undetermined as open_question:
        return open_question.event


def results(game: Game, actions: Outcome, values: Values) -> Values:
    return {
        obj: values[obj]._replace(undetermined=action)
        if isinstance(action, Event)
        else operations.OPERATIONS[action.instruction.verb].perform(game, values[obj], action)
        for obj, action in actions.items()
    }
