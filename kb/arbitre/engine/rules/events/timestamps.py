"""The timestamps that events give."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import ContinuousEffect, GameEvent, GameObject, Player
from arbitre.engine.rules.events import happening
from arbitre.engine.rules.layers import parts
from arbitre.engine.rules.objects import characteristics, order

STATED = "stated"
"""For `Effect.zone`: it says what an object is, rather than what it becomes."""
_ORDER_MATTERS = {
    "gain_control",
    "set_types",
    "lose_types",
    "set_color",
    "lose_abilities",
    "set_size",
}


@ahead_of(happening.once_committed, when=lambda game: not game.format_1)
def stamp(game: Game, events: list[GameEvent]) -> None:
    for event in events:
        if event.kind == "counters" and isinstance(obj := event.subject, GameObject):
            obj.counter_timestamps = obj.counter_timestamps | {event.what: game.tick()}
    if arrived := [event.becomes for event in events if event.kind == "move" and event.becomes]:
        on_entering(game, arrived)


@implements("2026-08-07", "613.7d")
def on_entering(game: Game, arrived: list[GameObject]) -> bool:
    ordered = in_apnap_order(game, arrived) if arrived[1:] else arrived
    for obj in ordered:
        obj.entered, obj.timestamp = obj.timestamp, game.tick()
    for effect in game.continuous_effects:
        if effect.instruction.zone == STATED and set(effect.subjects or ()) & set(arrived):
            after_its_own_abilities(game, effect)
    return True


@implements("2026-08-07", "613.7e")
def on_attaching(game: Game) -> int:
    return game.tick()


@implements("2026-08-07", "613.7n")
def after_its_own_abilities(game: Game, effect: ContinuousEffect) -> bool:
    game.end_effect(effect)
    game.continuous_effects += (replace(effect, timestamp=game.tick()),)
    return True


@implements("2026-08-07", "613.7m")
def in_apnap_order(game: Game, arrived: list[GameObject]) -> list[GameObject]:
    players = order.apnap(game, game.current.player)
    return [
        obj
        for player in players
        for obj in _as_chosen(game, player, [obj for obj in arrived if obj.controller is player])
    ]


def _as_chosen(game: Game, player: Player, own: list[GameObject]) -> list[GameObject]:
    """The player is asked only if one of their effects could override another."""
    effects = {
        obj: parts.generated_by(game, obj, characteristics.copiable(game, obj)) for obj in own
    }
    contested: set[Layer] = {
        layer
        for effect in (each for some in effects.values() for each in some)
        for layer in parts.layers_of(effect)
        for each in parts.instructions_in(effect, layer)
        if each.verb in _ORDER_MATTERS and not each.defining
    }
    left = [o for o in own if any(contested.intersection(parts.layers_of(e)) for e in effects[o])]
    ordered = [obj for obj in own if obj not in left]
    while len({characteristics.copiable(game, obj).name for obj in left}) > 1:
        ordered.append(game.choose(player, "timestamp", left))
        left.remove(ordered[-1])
    return ordered + left
