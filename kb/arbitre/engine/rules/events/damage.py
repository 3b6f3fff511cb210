"""Damage and its results."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Entity, GameObject, Hit, Player
from arbitre.engine.rules.events import life
from arbitre.engine.rules.objects import characteristics


def deal_together(game: Game, hits: Iterable[Hit]) -> None:
    for hit in in_order(game, list(hits)):
        deal(game, hit)
    once_all_is_dealt(game)


@hook
def in_order(game: Game, hits: list[Hit]) -> list[Hit]:
    return hits


@hook
def as_modified(game: Game, hit: Hit) -> Hit:
    """What replacement and prevention effects leave of it."""
    return hit


@hook
def once_all_is_dealt(game: Game) -> None:
    """Any result of all the damage dealt at one time."""


@implements("2026-08-07", "120.1", "120.1a", "120.8")
def deal(game: Game, hit: Hit) -> None:
    recipient = hit.recipient
    if hit.amount <= 0:
        game.because("120.8")
        return
    if not can_be_damaged(game, recipient):
        if recipient in game.battlefield():
            game.because("120.1a")
        return
    game.because("120.1")
    hit = as_modified(game, hit)
    if hit.amount:
        game.say("damage", subject=recipient, amount=hit.amount)
        _results(game, hit)


def can_be_damaged(game: Game, entity: Entity) -> bool:
    if isinstance(entity, Player):
        return entity.in_game
    return entity in characteristics.permanents(game, "creature", "planeswalker", "battle")


def _results(game: Game, hit: Hit) -> None:
    # Keywords work for the source's controller, who need not control the ability.
    hit = replace(hit, controller=hit.source.controller if hit.source else hit.controller)
    main_result(game, hit)
    further_results(game, hit)


@hook
def main_result(game: Game, hit: Hit) -> None:
    if isinstance(hit.recipient, Player):
        cost_life(game, hit.recipient, hit.amount)
    elif characteristics.is_a(game, hit.recipient, "creature"):
        mark(game, hit.recipient, hit.amount)
    else:
        remove_counters(game, hit.recipient, hit.amount)


@hook
def further_results(game: Game, hit: Hit) -> None:
    """Those that the source's abilities add."""


@implements("2008-02-01", "215.2")
@implements("2026-08-07", "120.3a", "119.2")
def cost_life(game: Game, player: Player, amount: int) -> int:
    life.adjust(game, player, -amount)
    return amount


@implements("2026-08-07", "120.3c", "120.3h")
def remove_counters(game: Game, obj: GameObject, amount: int) -> None:
    game.because("120.3c" if characteristics.is_a(game, obj, "planeswalker") else "120.3h")
    obj.counters = max(0, obj.counters - amount)
    game.say("counters-left", subject=obj, amount=obj.counters)


@implements("2026-08-07", "120.3e", "120.5")
def mark(game: Game, creature: GameObject, amount: int) -> int:
    turn = game.current.number
    creature.damage[turn] = creature.damage.get(turn, 0) + amount
    return amount
