"""What each kind of continuous effect does to an object, and in which layer."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.characteristics import Characteristics, Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.layering import Action
from arbitre.engine.model.state import ContinuousEffect, GameObject
from arbitre.engine.rules.layers import (
    ability_changes,
    blanks,
    size_changes,
    text_changes,
    type_changes,
)
from arbitre.engine.rules.objects import amounts, object_abilities, selectors


def action_on(
    game: Game, effect: ContinuousEffect, instruction: Effect, obj: GameObject
) -> Action | None:
    """None if it needs a choice that was never made. One amount is both power and toughness."""
    item = effect.origin
    words = tuple(blanks.looked_up(game, item, word) for word in instruction.words)
    if any(word.startswith(blanks.CHOSEN) for word in words):
        return None
    numbers = instruction.size if instruction.amount is None else (instruction.amount,) * 2
    size = tuple(amounts.value(game, item, each, obj) for each in numbers)
    given = _given(game, effect, instruction) if instruction.verb == "grant" else ()
    seat = item.controller.seat if instruction.verb == "gain_control" else 0
    return Action(instruction, words, size, given, seat, effect.copied)


def _given(game: Game, effect: ContinuousEffect, grant: Effect) -> tuple[Ability, ...]:
    given = list(grant.abilities)
    if grant.source is not None:
        for model in selectors.any_of(game, effect.origin, grant.source):
            given += (replace(a, model=model.id) for a in activated_abilities_of(game, model))
    return tuple(ability_changes.as_granted(game, effect, given))


@implements("2026-08-07", "201.5b")
def activated_abilities_of(game: Game, model: GameObject) -> list[Ability]:
    """Where they name their object, they will mean the one that gains them."""
    return object_abilities.of(game, model, "activated")


@implements("2026-08-07", "613.1a", "613.2a", "707.4")
def copy(game: Game, old: Characteristics, action: Action) -> Characteristics:
    """It stays the same object, to which the later layers go on applying."""
    return action.copied or old


@implements("2026-08-07", "613.1b")
def change_control(game: Game, old: Characteristics, action: Action) -> Characteristics:
    return old._replace(controller=action.seat)


@implements("2026-08-07", "613.1e", "105.3")
def change_color(game: Game, old: Characteristics, action: Action) -> Characteristics:
    kept = old.colors if action.instruction.verb == "add_color" else frozenset()
    return old._replace(colors=kept.union(action.words))


class Operation(NamedTuple):
    layer: Layer
    perform: Callable[[Game, Characteristics, Action], Characteristics]
    unsettles: bool = False
    """It can end or alter the static abilities of what it applies to."""


OPERATIONS = {
    "copy": Operation(Layer.COPY, copy, True),
    "gain_control": Operation(Layer.CONTROL, change_control, True),
    "change_word": Operation(Layer.TEXT, text_changes.change_word, True),
    "set_name": Operation(Layer.TEXT, text_changes.set_name),
    "add_types": Operation(Layer.TYPE, type_changes.add_types),
    "set_types": Operation(Layer.TYPE, type_changes.set_types, True),
    "lose_types": Operation(Layer.TYPE, type_changes.lose_types),
    "set_color": Operation(Layer.COLOR, change_color),
    "add_color": Operation(Layer.COLOR, change_color),
    "grant": Operation(Layer.ABILITIES, ability_changes.add_abilities),
    "lose_abilities": Operation(Layer.ABILITIES, ability_changes.remove_abilities, True),
    "bar_abilities": Operation(Layer.ABILITIES, ability_changes.bar_abilities, True),
    "set_size": Operation(Layer.SET_SIZE, size_changes.set_size),
    "boost": Operation(Layer.MODIFIED_SIZE, size_changes.modify_size),
    "switch_size": Operation(Layer.SWITCHED_SIZE, size_changes.switch_size),
}


def layer_of(instruction: Effect) -> Layer | None:
    """None for an effect that changes the rules rather than an object."""
    if instruction.defining and instruction.verb == "set_size":
        return Layer.DEFINED_SIZE
    return OPERATIONS[instruction.verb].layer if instruction.verb in OPERATIONS else None
