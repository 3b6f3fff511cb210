"""The part that a continuous effect plays in one layer."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from arbitre.engine.citing.citations import implements
from arbitre.engine.citing.events import Event, Stop
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.characteristics import Characteristics, Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.layering import Action, Layering, Values
from arbitre.engine.model.state import ContinuousEffect, GameObject, StackItem
from arbitre.engine.rules.layers import continuous, lookups, operations
from arbitre.engine.rules.objects import characteristics, influence, object_abilities, selectors

Outcome = dict[GameObject, tuple[Action, ...] | Event]
"""What it does to each object that it applies to, or the open question that this raises."""


@dataclass(frozen=True, eq=False)
class Part:
    whole: ContinuousEffect
    layer: Layer
    record: Layering

    @property
    def source(self) -> GameObject | None:
        """The object whose static ability it comes from."""
        return self.whole.static and self.whole.static[0]

    @cached_property
    def instructions(self) -> list[Effect]:
        return instructions_in(self.whole, self.layer)

    @property
    def is_defining(self) -> bool:
        return self.instructions[0].defining

    @cached_property
    def unsettles(self) -> bool:
        return any(operations.OPERATIONS[each.verb].unsettles for each in self.instructions)

    @cached_property
    def reads_own_layer(self) -> bool:
        """Whether what it applies to, or what it does, can hang on what this layer changes."""
        asked: list[object] = [(each.size, each.amount, each.source) for each in self.instructions]
        if self.whole.subjects is None:
            ability = self.whole.origin.ability
            asked += [self.whole.instruction.subject, ability and ability.condition]
        takes_abilities = any(e.verb == "grant" and e.source for e in self.instructions)
        return takes_abilities or lookups.may_read(tuple(asked), self.layer)


def layers_of(effect: ContinuousEffect) -> list[Layer]:
    """One effect may act in several layers: its `then` goes on about the same objects."""
    first = effect.instruction
    found = map(operations.layer_of, (first, *first.then)) if operations.layer_of(first) else ()
    return sorted(set(filter(None, found)))


def instructions_in(effect: ContinuousEffect, layer: Layer) -> list[Effect]:
    first = effect.instruction
    return [each for each in (first, *first.then) if operations.layer_of(each) is layer]


def static_effects(
    game: Game, record: Layering, obj: GameObject, now: Characteristics
) -> list[ContinuousEffect]:
    """Those of its abilities' effects that have a layer."""
    abilities, standing, effects = record.static.get(obj, ((), None, []))
    is_same = abilities is now.abilities and standing == (obj.zone, obj.controller, obj.timestamp)
    # A variant decides what works in the command zone.
    if not is_same or obj.zone == "command":
        effects = generated_by(game, obj, now)
        record.static[obj] = now.abilities, (obj.zone, obj.controller, obj.timestamp), effects
    return effects


@implements("2026-08-07", "604.1", "604.2", "611.3b")
def generated_by(game: Game, obj: GameObject, now: Characteristics) -> list[ContinuousEffect]:
    """For as long as it has the ability, and is where that works."""
    working = [
        (obj, ability)
        for ability in object_abilities.spelt_out(game, now)
        if ability.kind == "static" and object_abilities.works(game, obj, ability)
    ]
    return (
        [effect for effect in continuous.generated(working) if layers_of(effect)] if working else []
    )


def every_effect(game: Game, record: Layering, values: Values) -> Iterator[ContinuousEffect]:
    for obj, now in values.items():
        if now.abilities:
            own = static_effects(game, record, obj, now)
            yield from (effect for effect in own if effect.key not in record.begun)
    yield from (*record.begun.values(), *record.resolved)


def in_layer(game: Game, layer: Layer, values: Values, record: Layering) -> list[Part]:
    effects = every_effect(game, record, values)
    return [Part(effect, layer, record) for effect in effects if instructions_in(effect, layer)]


def as_it_stands(game: Game, part: Part, values: Values) -> ContinuousEffect | None:
    """Its effect as it is now worded, unless the ability that it comes from is gone."""
    effect, source = part.whole, part.source
    if source and effect.subjects is None:
        own = static_effects(game, part.record, source, values[source])
        found = [each for each in own if each.key == effect.key]
        if not (found and continuous.is_active(game, found[0])):
            return None
        effect = found[0]
    if part.layer is not Layer.CONTROL:
        return effect
    if source and source.zone == "battlefield":
        # An Aura that is itself stolen in this layer holds its creature for the thief.
        effect = replace(effect, origin=StackItem(source, characteristics.controller(game, source)))
    return effect if effect.origin.controller.in_game else None


def subjects_of(game: Game, effect: ContinuousEffect, values: Values) -> list[GameObject]:
    named = indicated(game, effect) if effect.subjects is None else effect.subjects
    return [obj for obj in named if isinstance(obj, GameObject) and obj in values]


@implements("2026-08-07", "611.3a", "604.4")
def indicated(game: Game, effect: ContinuousEffect) -> list[GameObject]:
    """Whatever its text speaks of at this moment, such as what its Aura is now on."""
    whom, item = effect.instruction.subject, effect.origin
    found = selectors.any_of(game, item, whom)
    if item.controller.range is not None:
        found = [obj for obj in found if influence.item_reaches(game, item, obj)]
    if found:
        game.because("611.3a", *["604.4"] * (whom == "attached"))
    return found


def outcome(game: Game, part: Part, values: Values) -> Outcome:
    """What it would do if it were applied to these values now."""
    game.trace.partial = values
    if (effect := as_it_stands(game, part, values)) is None:
        return {}
    subjects, instructions = subjects_of(game, effect, values), instructions_in(effect, part.layer)
    numbers = (n for each in instructions for n in (*each.size, each.amount or 0))
    if subjects and all(isinstance(number, int) for number in numbers):
        return dict.fromkeys(subjects, _actions(game, effect, instructions, subjects[0]))
    return {obj: _actions(game, effect, instructions, obj) for obj in subjects}


def _actions(
    game: Game, effect: ContinuousEffect, instructions: list[Effect], obj: GameObject
) -> tuple[Action, ...] | Event:
    try:
        return tuple(
            filter(None, (operations.action_on(game, effect, i, obj) for i in instructions))
        )
    except Stop as open_question:
        return open_question.event


def results(game: Game, actions: Outcome, values: Values) -> Values:
    found = {}
    for obj, done in actions.items():
        now = values[obj]._replace(undetermined=done) if isinstance(done, Event) else values[obj]
        for action in () if isinstance(done, Event) else done:
            now = operations.OPERATIONS[action.instruction.verb].perform(game, now, action)
        found[obj] = now
    return found
