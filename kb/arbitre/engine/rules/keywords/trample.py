"""Trample."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import Combat, Entity, GameObject
from arbitre.engine.rules.combat import damage_division
from arbitre.engine.rules.layers import continuous


@ahead_of(damage_division.check_excess)
@implements("2026-08-07", "702.19b", "702.19d")
def trample(game: Game, attacker: GameObject, excess: int, given_lethal: list[bool]) -> int:
    game.because("702.19b" if given_lethal else "702.19d")
    if excess and not all(given_lethal):
        raise game.illegal("lethal-first", subject=attacker)
    return excess


@ahead_of(damage_division.beyond_blockers)
def what_it_attacks(
    game: Game, combat: Combat, attacker: GameObject, plan: dict[Entity, int]
) -> list[Entity]:
    tramples = continuous.has(game, attacker, "trample")
    return damage_division.still_attacked(game, combat, attacker, plan) if tramples else []
