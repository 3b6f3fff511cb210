"""What each kind of continuous effect does to an object, and in which layer."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.cards import Effect
from arbitre.engine.model.characteristics import Ability, Characteristics, Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import ContinuousEffect, GameObject
from arbitre.engine.rules.objects import amounts


class Action(NamedTuple):
    """What an effect does to one object, with all that it looks up settled."""

    instruction: Effect
    seat: int
    amount: int | None
    copied: Characteristics | None


def action_on(game: Game, effect: ContinuousEffect, obj: GameObject) -> Action:
    instruction, amount = effect.instruction, effect.amount
    if amount is None and (instruction.amount is not None or instruction.verb == "boost"):
        amount = amounts.value(game, effect.origin, instruction, obj)
    seat = effect.origin.controller.seat if instruction.verb == "gain_control" else 0
    return Action(instruction, seat, amount, effect.copied)


def copy(game: Game, old: Characteristics, action: Action) -> Characteristics:
    return action.copied or old


@implements("2026-08-07", "613.1b")
def change_control(game: Game, old: Characteristics, action: Action) -> Characteristics:
    return replace(old, controller=action.seat)


def change_text(game: Game, old: Characteristics, action: Action) -> Characteristics:
    """One subtype stands for another, in the type line and in landwalk."""
    word, new = action.instruction.what, str(action.instruction.to)
    swaps = {word: new, f"{word.lower()}walk": f"{new.lower()}walk"}
    return replace(
        old,
        subtypes=frozenset(swaps.get(each, each) for each in old.subtypes),
        keywords=frozenset(swaps.get(each, each) for each in old.keywords),
        static=tuple(replace(each, what=swaps.get(each.what, each.what)) for each in old.static),
    )


def add_type(game: Game, old: Characteristics, action: Action) -> Characteristics:
    return replace(old, types=old.types | {action.instruction.what})


def remove_type(game: Game, old: Characteristics, action: Action) -> Characteristics:
    return replace(old, types=old.types - {action.instruction.what})


def set_color(game: Game, old: Characteristics, action: Action) -> Characteristics:
    return replace(old, colors=frozenset([action.instruction.what]))


def add_keyword(game: Game, old: Characteristics, action: Action) -> Characteristics:
    return replace(old, keywords=old.keywords | {action.instruction.what})


def remove_abilities(game: Game, old: Characteristics, action: Action) -> Characteristics:
    return replace(old, keywords=frozenset(), ability=Ability(), static=())


def set_size(game: Game, old: Characteristics, action: Action) -> Characteristics:
    power, toughness = action.instruction.size if action.amount is None else [action.amount] * 2
    return replace(old, power=power, toughness=toughness)


@implements("2026-08-07", "613.4c")
def modify_size(game: Game, old: Characteristics, action: Action) -> Characteristics:
    return _grown(old, action.amount or 0)


@implements("2026-08-07", "613.4c", "122.1a")
def add_counters(game: Game, old: Characteristics, counters: int) -> Characteristics:
    return _grown(old, counters)


def _grown(old: Characteristics, by: int) -> Characteristics:
    return replace(old, power=old.power + by, toughness=old.toughness + by)


def switch_size(game: Game, old: Characteristics, action: Action) -> Characteristics:
    return replace(old, power=old.toughness, toughness=old.power)


class Operation(NamedTuple):
    layer: Layer
    perform: Callable[[Game, Characteristics, Action], Characteristics]
    bears_on: str = ""
    """What it can alter in another effect: `anything`, or only its `source`, or nothing.

    Dependency is tried only where this allows it. A selector or an amount that comes to read
    colours, keywords or sizes needs `anything` on the operations that change them.
    """


OPERATIONS = {
    "copy": Operation(Layer.COPY, copy, "anything"),
    "gain_control": Operation(Layer.CONTROL, change_control, "source"),
    "change_text": Operation(Layer.TEXT, change_text, "anything"),
    "add_type": Operation(Layer.TYPE, add_type, "anything"),
    "remove_type": Operation(Layer.TYPE, remove_type, "anything"),
    "set_color": Operation(Layer.COLOR, set_color),
    "grant": Operation(Layer.ABILITIES, add_keyword),
    "lose_abilities": Operation(Layer.ABILITIES, remove_abilities, "source"),
    "set_size": Operation(Layer.SET_SIZE, set_size),
    "boost": Operation(Layer.MODIFIED_SIZE, modify_size),
    "switch_size": Operation(Layer.SWITCHED_SIZE, switch_size),
}


def layer_of(instruction: Effect) -> Layer | None:
    """None for an effect that changes the rules rather than an object."""
    if instruction.defining and instruction.verb == "set_size":
        return Layer.DEFINED_SIZE
    return OPERATIONS[instruction.verb].layer if instruction.verb in OPERATIONS else None
