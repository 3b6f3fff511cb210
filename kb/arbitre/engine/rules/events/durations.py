"""How continuous effects end."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.phrases import Pick, parts_of
from arbitre.engine.model.state import ContinuousEffect, Player, StackItem
from arbitre.engine.rules.events import control, happening
from arbitre.engine.rules.layers.continuous import AS_LONG_AS
from arbitre.engine.rules.objects import amounts


def ending_at(game: Game, until: str, player: Player) -> list[ContinuousEffect]:
    return [
        e
        for e in game.continuous_effects
        if e.instruction.until == until and e.origin.controller is player
    ]


@implements("2026-08-07", "611.2a")
def expire(game: Game, until: str, player: Player) -> None:
    end(game, ending_at(game, until, player))


@ahead_of(happening.once_committed)
@ahead_of(control.once_applied)
def end_lapsed(game: Game, *_: object) -> None:
    if not game.format_1:
        for item in (*game.triggered, *(item for turn in game.turns for item in turn.stack)):
            if item.effects and item.effects[0].until == AS_LONG_AS:
                lapse_on_the_stack(game, item)
        if any(effect.instruction.until == AS_LONG_AS for effect in game.continuous_effects):
            for_as_long_as(game)


@implements("2026-08-07", "611.2b")
def for_as_long_as(game: Game) -> None:
    """Once its condition has failed, the effect is over for good."""
    timed = [e for e in game.continuous_effects if e.instruction.until == AS_LONG_AS]
    end(game, [e for e in timed if not amounts.holds(game, e.origin, e.instruction.condition)])


def end_delayed(game: Game, until: str, players: list[Player]) -> None:
    """The delayed triggered abilities of these players that have this duration."""
    for item in list(game.delayed):
        if item.ability and until in item.ability.limits and item.controller in players:
            game.delayed.remove(item)


def lapse_on_the_stack(game: Game, item: StackItem) -> None:
    """A duration that ends before its ability resolves does not begin again."""
    first, *rest = item.effects
    is_known = not any(isinstance(part, Pick) for part in parts_of(first.condition))
    if is_known and not amounts.holds(game, item, first.condition):
        item.effects = (replace(first, condition=0), *rest)


def end(game: Game, over: list[ContinuousEffect]) -> None:
    for effect in over:
        game.end_effect(effect)
        game.say("effect-ends", player=effect.origin.controller)
    if over:
        control.apply_effects(game)
