"""The combat damage step."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import answers, implements, question
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import (
    Combat,
    Entity,
    GameEvent,
    GameObject,
    Player,
    StackItem,
    Turn,
)
from arbitre.engine.rules.combat import damage_division
from arbitre.engine.rules.events import damage
from arbitre.engine.rules.layers import continuous, instances
from arbitre.engine.rules.objects import departed, order
from arbitre.engine.rules.turn import steps


@steps.ACTIONS.add("combat-damage")
@implements("2004-06-01", "310.1")
@implements("2008-02-01", "310.1")
@implements("2026-08-07", "510.1", "120.2a")
def step(game: Game, turn: Turn) -> list[GameEvent]:
    strikers = striking_now(game, turn)
    hits = assign_in_apnap_order(game, turn, strikers)
    if hits:
        deal(game, turn, hits)
    return hits


@implements("2026-08-07", "510.1")
def plan_for(game: Game, combat: Combat, plan: dict[GameObject, dict[Entity, int]]) -> None:
    for creature in plan:
        if creature not in (*combat.attacks, *combat.blocks) or creature in combat.removed:
            raise game.illegal("wrong-assignment", subject=creature, amount=0)
    combat.planned_damage |= plan


@implements("2026-08-07", "510.4", "702.4b", "702.7b")
def striking_now(game: Game, turn: Turn) -> list[GameObject]:
    combat = turn.combat
    fighters = combat.fighting((*combat.attacks, *combat.blocks))
    twice = [c for c in fighters if instances.has(game, c, "double-strike")]
    if combat.struck_first and game.format_1:
        return [c for c in fighters if c in twice or c not in combat.struck_first]
    if combat.struck_first:
        return [c for c in fighters if strikes_second(game, combat, c, c in twice)]
    combat.struck_first = [
        c for c in fighters if c in twice or instances.has(game, c, "first-strike")
    ]
    combat.struck_twice = tuple(twice)
    if combat.struck_first:
        turn.upcoming.insert(0, "combat-damage")
        game.explain("first-strikers", subjects=combat.struck_first)
    return combat.struck_first or fighters


@implements("2026-08-07", "702.4c", "702.4d", "702.7c")
def strikes_second(game: Game, combat: Combat, creature: GameObject, has_double: bool) -> bool:
    """Double strike counts as it is now, and first strike as it was in the first step."""
    struck = creature in combat.struck_first
    strikes = has_double or not struck
    if struck and has_double != (creature in combat.struck_twice):
        game.because("702.4d" if has_double else "702.4c")
    elif not has_double and struck != instances.has(game, creature, "first-strike"):
        game.because("702.7c")
    else:
        return strikes
    game.explain("strikes-second" if strikes else "has-struck", subject=creature)
    return strikes


@hook
@implements("2004-draft", "602.5")
@implements("2008-02-01", "602.5")
@implements("2011-09-30", "802.6")
@implements("2026-08-07", "802.5")
def assign_in_apnap_order(game: Game, turn: Turn, strikers: list[GameObject]) -> list[GameEvent]:
    players = order.apnap(game, turn.player)
    return assign_all(game, turn, sorted(strikers, key=lambda c: players.index(c.controller)))


def assign_all(game: Game, turn: Turn, strikers: list[GameObject]) -> list[GameEvent]:
    hits, combat, splits = [], turn.combat, damage_division.Others()
    # What a trampler must assign depends on what the others do, so it comes last.
    for creature in sorted(strikers, key=lambda c: not game.format_1 and _tramples(game, c)):
        planned = {c: plan for c, plan in combat.planned_damage.items() if c in strikers}
        others = {c: split for c, split in (splits | planned).items() if c is not creature}
        splits[creature] = damage_division.shares(game, combat, creature, others)
    for creature in strikers:
        for recipient, amount in splits[creature].items():
            if isinstance(recipient, Player) and not recipient.in_game and amount:
                departed.damage_is_not_assigned(game, creature, recipient)
            elif amount and game.exists(recipient):
                game.say("assigns", subject=creature, other=recipient, amount=amount)
                hit = GameEvent("damage", recipient, creature.controller, creature, amount=amount)
                hits.append(replace(hit, tags=("combat",)))
    return hits


def _tramples(game: Game, creature: GameObject) -> bool:
    return any(continuous.has(game, creature, k) for k in ("trample", "trample-over-planeswalkers"))


@question
def deal(game: Game, turn: Turn, hits: list[GameEvent]) -> object:
    """Does combat damage use the stack? A text with no rules for combat gets today's answer."""
    return deal_at_once(game, turn, hits)


@answers(deal)
@implements("2011-09-30", "510.2")
@implements("2026-08-07", "510.2")
def deal_at_once(game: Game, turn: Turn, hits: list[GameEvent]) -> list[GameEvent]:
    if len({hit.source for hit in hits}) > 1:
        game.explain("dealt-at-once")
    damage.deal_together(game, hits)
    return hits


@answers(deal)
@implements("2004-06-01", "310.1")
@implements("2008-02-01", "310.1")
def put_on_the_stack(game: Game, turn: Turn, hits: list[GameEvent]) -> None:
    turn.stack.append(StackItem(None, turn.player, kind="combat-damage", hits=tuple(hits)))
    game.say("damage-stacked")
