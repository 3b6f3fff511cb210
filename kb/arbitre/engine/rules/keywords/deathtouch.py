"""Deathtouch."""

from __future__ import annotations

from arbitre.engine.citing.citations import (
    answers,
    holds,
    implements,
    question,
    silent_in,
    where_written,
)
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import GameEvent, GameObject, StackItem
from arbitre.engine.rules.combat import damage_division
from arbitre.engine.rules.events import damage, triggers
from arbitre.engine.rules.layers import instances
from arbitre.engine.rules.objects import characteristics


@question
def deathtouch(game: Game, hit: GameEvent, creature: GameObject) -> object:
    raise Undetermined("no-such-keyword")


@answers(deathtouch)
@implements("2011-09-30", "702.2c")
@implements("2026-08-07", "702.2b")
def doomed_at_next_check(game: Game, hit: GameEvent, creature: GameObject) -> bool:
    creature.deathtouched = True
    return True


@answers(deathtouch)
@implements("2008-02-01", "502.63a")
def trigger_to_destroy(game: Game, hit: GameEvent, creature: GameObject) -> None:
    triggers.fire(
        game, StackItem(hit.source, hit.player, (Effect("destroy", "that"),), events=(hit,))
    )


@ahead_of(damage_division.is_free_of_the_order)
@where_written
@holds("2009-07-11", "2010-06-18")
@implements("2009-07-11", "702.2b")
def may_ignore_the_order(game: Game, attacker: GameObject) -> bool:
    return instances.has(game, attacker, "deathtouch")


@ahead_of(damage_division.one_damage_is_enough)
@silent_in("2009-07-11", "2010-06-18")
@where_written
@implements("2011-09-30", "702.2b")
@implements("2026-08-07", "702.2c")
def any_damage_is_lethal(game: Game, attacker: GameObject) -> bool:
    if has_it := instances.has(game, attacker, "deathtouch"):
        game.explain_once("one-is-lethal", subject=attacker)
    return has_it


@ahead_of(damage.further_results)
def touch(game: Game, hit: GameEvent) -> None:
    creature = hit.subject
    if (
        isinstance(creature, GameObject)
        and characteristics.is_a(game, creature, "creature")
        and instances.deals_with(game, hit.source, "deathtouch")
    ):
        deathtouch(game, hit, creature)
