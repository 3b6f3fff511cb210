"""The part that a continuous effect plays in one layer."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from arbitre.engine.citing.events import Event, Undetermined
from arbitre.engine.model.cards import Effect
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.layering import Values
from arbitre.engine.model.state import ContinuousEffect, GameObject, StackItem
from arbitre.engine.rules.layers import continuous, operations
from arbitre.engine.rules.objects import characteristics, selectors

Outcome = dict[GameObject, operations.Action | Event]
"""What it does to each object that it applies to, or the open question that this raises."""


@dataclass(frozen=True, eq=False)
class Part:
    whole: ContinuousEffect
    place: int
    """Among the effect's instructions."""
    ability: tuple[GameObject, int] | None = None
    """For a static ability, its object and its place there."""

    @property
    def key(self) -> object:
        return self.ability or self.whole, self.place

    @property
    def instruction(self) -> Effect:
        return _instructions(self.whole.instruction)[self.place]


def _instructions(first: Effect) -> tuple[Effect, ...]:
    """One effect may act in several layers: its `then` goes on about the same objects."""
    return (first, *first.then)


def layers_in_use(game: Game, printed: Values) -> set[Layer]:
    """Most states have no effect in most layers. A copy gains only abilities printed somewhere."""
    effects = [ability for values in printed.values() for ability in values.static]
    effects += [effect.instruction for effect in game.continuous_effects]
    layers = {operations.layer_of(each) for effect in effects for each in _instructions(effect)}
    if any(obj.counters for obj in printed):
        layers.add(Layer.MODIFIED_SIZE)
    return set(filter(None, layers))


def in_layer(
    game: Game, layer: Layer, values: Values, begun: dict[tuple[GameObject, int], ContinuousEffect]
) -> Iterator[Part]:
    """An ability that has begun to apply goes on, even if its object has lost it since."""
    static = {
        (obj, index): ability
        for obj, now in values.items()
        for index, ability in enumerate(now.static)
    } | {key: effect.instruction for key, effect in begun.items()}
    for (obj, index), ability in static.items():
        for place in _places(ability, layer):
            if ability.defining or continuous.is_working(game, obj):
                whole = begun.get((obj, index)) or ContinuousEffect(
                    ability, StackItem(obj, obj.controller), obj.timestamp
                )
                yield Part(whole, place, (obj, index))
    for effect in game.continuous_effects:
        yield from (Part(effect, place) for place in _places(effect.instruction, layer))


def _places(effect: Effect, layer: Layer) -> list[int]:
    return [n for n, each in enumerate(_instructions(effect)) if operations.layer_of(each) is layer]


def as_it_stands(game: Game, part: Part, values: Values) -> ContinuousEffect | None:
    """The part as an effect of its own, unless the ability that it comes from is gone."""
    effect = part.whole
    if part.ability and effect.subjects is None:
        source, index = part.ability
        if index >= len(values[source].static):
            return None
        effect = replace(effect, instruction=values[source].static[index])
    if part.place:
        further = replace(part.instruction, subject=effect.instruction.subject)
        effect = replace(effect, instruction=further, amount=None)
    if effect.instruction.verb != "gain_control":
        return effect
    if part.ability and part.ability[0].zone == "battlefield":
        # An Aura that is itself stolen in this layer holds its creature for the thief.
        source = part.ability[0]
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
        named = selectors.objects_in_question(game, effect.origin, effect.instruction.subject)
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
        obj: replace(values[obj], undetermined=action)
        if isinstance(action, Event)
        else operations.OPERATIONS[action.instruction.verb].perform(game, values[obj], action)
        for obj, action in actions.items()
    }
