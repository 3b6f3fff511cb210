"""Trample."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import Combat, Entity, GameObject, Player
from arbitre.engine.rules.combat import damage_division
from arbitre.engine.rules.combat.damage_division import Others, Split
from arbitre.engine.rules.layers import instances
from arbitre.engine.rules.objects import characteristics


@ahead_of(damage_division.check_excess)
@implements("2026-08-07", "702.19b", "702.19d")
def trample(game: Game, attacker: GameObject, excess: int, given_lethal: list[bool]) -> int:
    game.because("702.19b" if given_lethal else "702.19d")
    if excess and not all(given_lethal):
        raise game.illegal("lethal-first", subject=attacker)
    if excess:
        kind = "tramples-over" if given_lethal else "tramples-freely"
        game.explain(kind, subject=attacker, amount=excess)
    return excess


@ahead_of(damage_division.beyond_blockers)
def what_it_attacks(
    game: Game, combat: Combat, attacker: GameObject, plan: dict[Entity, int]
) -> list[Entity]:
    tramples = any(
        instances.has(game, attacker, k) for k in ("trample", "trample-over-planeswalkers")
    )
    return damage_division.still_attacked(game, combat, attacker, plan) if tramples else []


@ahead_of(damage_division.beyond_the_attacked)
@implements("2026-08-07", "702.19c", "702.19e", "702.19f")
def over_planeswalkers(
    game: Game, combat: Combat, attacker: GameObject, power: int, plan: Split, others: Others
) -> Split:
    walker, player = combat.attacks[attacker], combat.facing[attacker]
    if game.format_1 or isinstance(walker, Player) or characteristics.is_a(game, walker, "battle"):
        return {}
    if not instances.has(game, attacker, "trample-over-planeswalkers"):
        if plan.get(player):
            game.because("702.19f")
            raise game.illegal("wrong-assignment", subject=attacker, amount=power)
        if instances.has(game, attacker, "trample") and game.exists(walker):
            game.because("702.19f")
            game.explain("tramples-no-further", subject=attacker, other=walker, player=player)
        return {}
    blockers = combat.blockers_of(attacker)
    needed: Split = {b: damage_division.lethal_for(game, attacker, b, others) for b in blockers}
    is_gone = damage_division.attacks_nothing(game, combat, attacker)
    game.because("702.19e" if is_gone else "702.19c")
    if not is_gone:
        given = sum(split.get(walker, 0) for split in others.values())
        needed[walker] = max(0, walker.counters.get("loyalty", 0) - given)
    split = plan or damage_division.divided(game, attacker, power, [*needed, player], needed)
    short = [each for each in needed if split.get(each, 0) < needed[each]]
    if short and (split.get(player) or (split.get(walker) and short[0] is not walker)):
        raise game.illegal("lethal-first", subject=attacker)
    return damage_division.checked(game, attacker, power, split, [*needed, player])
