"""What each kind of continuous effect does to an object, and in which layer."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.characteristics import Characteristics, Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import ContinuousEffect, GameObject
from arbitre.engine.rules.objects import amounts


class Action(NamedTuple):
    """What an effect does to one object, with all that it looks up settled."""

    instruction: Effect
    seat: int
    size: tuple[int, ...]
    copied: Characteristics | None
    timestamp: int


def action_on(game: Game, effect: ContinuousEffect, obj: GameObject) -> Action:
    """One amount stands for both power and toughness."""
    instruction, item = effect.instruction, effect.origin
    size = tuple(amounts.value(game, item, each, obj) for each in instruction.size)
    if instruction.amount is not None:
        size = (amounts.value(game, item, instruction.amount, obj),) * 2
    seat = item.controller.seat if instruction.verb == "gain_control" else 0
    return Action(instruction, seat, size, effect.copied, effect.timestamp)


def copy(game: Game, old: Characteristics, action: Action) -> Characteristics:
    return action.copied or old


@implements("2026-08-07", "613.1b")
def change_control(game: Game, old: Characteristics, action: Action) -> Characteristics:
    return old._replace(controller=action.seat)


def set_color(game: Game, old: Characteristics, action: Action) -> Characteristics:
    return old._replace(colors=frozenset(action.instruction.words))


def add_abilities(game: Game, old: Characteristics, action: Action) -> Characteristics:
    granted = (replace(each, granted=action.timestamp) for each in action.instruction.abilities)
    return old._replace(abilities=(*old.abilities, *granted))


def remove_abilities(game: Game, old: Characteristics, action: Action) -> Characteristics:
    return old._replace(abilities=(), stripped=True)


def set_size(game: Game, old: Characteristics, action: Action) -> Characteristics:
    return old._replace(power=action.size[0], toughness=action.size[1])


@implements("2026-08-07", "613.4c")
def modify_size(game: Game, old: Characteristics, action: Action) -> Characteristics:
    return _grown(old, *action.size)


@implements("2026-08-07", "613.4c", "122.1a")
def add_counters(game: Game, old: Characteristics, counters: dict[str, int]) -> Characteristics:
    for kind, count in counters.items():
        if "/" in kind:
            old = _grown(old, *(int(change) * count for change in kind.split("/")))
    return old


def _grown(old: Characteristics, power: int, toughness: int) -> Characteristics:
    return old._replace(power=old.power + power, toughness=old.toughness + toughness)


def switch_size(game: Game, old: Characteristics, action: Action) -> Characteristics:
    return old._replace(power=old.toughness, toughness=old.power)


class Operation(NamedTuple):
    layer: Layer
    perform: Callable[[Game, Characteristics, Action], Characteristics]
    bears_on: str = ""
    """What it can alter in another effect: `anything`, or only its `source`, or nothing.

    Dependency is tried only where this allows it.
    """


OPERATIONS = {
    "copy": Operation(Layer.COPY, copy, "anything"),
    "gain_control": Operation(Layer.CONTROL, change_control, "source"),
    "set_color": Operation(Layer.COLOR, set_color, "anything"),
    "grant": Operation(Layer.ABILITIES, add_abilities, "anything"),
    "lose_abilities": Operation(Layer.ABILITIES, remove_abilities, "anything"),
    "set_size": Operation(Layer.SET_SIZE, set_size),
    "boost": Operation(Layer.MODIFIED_SIZE, modify_size),
    "switch_size": Operation(Layer.SWITCHED_SIZE, switch_size),
}


def layer_of(instruction: Effect) -> Layer | None:
    """None for an effect that changes the rules rather than an object."""
    if instruction.defining and instruction.verb == "set_size":
        return Layer.DEFINED_SIZE
    return OPERATIONS[instruction.verb].layer if instruction.verb in OPERATIONS else None
