"""Damage and its results."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from arbitre.engine.citing.citations import beyond_format_1, implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Entity, GameEvent, GameObject, Player
from arbitre.engine.rules.events import bans, counters, excess_damage, happening, life, life_floor
from arbitre.engine.rules.objects import characteristics


@beyond_format_1
@implements("2026-08-07", "120.4b")
def deal_together(game: Game, hits: Iterable[GameEvent]) -> list[GameEvent]:
    proposed = in_order(game, excess_damage.moved(game, list(hits)))
    dealt = happening.perform_in_batches(game, proposed)
    once_all_is_dealt(game)
    life_floor.settle(game)
    return [event for event in dealt if event.kind == "damage"]


@hook
def in_order(game: Game, hits: list[GameEvent]) -> list[GameEvent]:
    return hits


@hook
def once_all_is_dealt(game: Game) -> None:
    """Any result of all the damage dealt at one time."""


@bans.POSSIBLE.add("damage")
@implements("2026-08-07", "120.1a", "120.8")
def can_be_dealt(game: Game, hit: GameEvent) -> bool:
    if hit.amount <= 0:
        game.because("120.8")
        return False
    if not can_be_damaged(game, hit.subject):
        if hit.subject in game.battlefield():
            game.because("120.1a")
        return False
    game.because("120.1a")
    return True


@happening.COMMITS.add("damage")
@implements("2026-08-07", "120.1")
def deal(game: Game, hits: list[GameEvent]) -> None:
    for hit in hits:
        game.say("damage", subject=hit.subject, amount=hit.amount)
        _results(game, hit)
    owed, game.trace.owed = game.trace.owed, {}
    _take(game, owed)


def _owe(game: Game, hit: GameEvent) -> None:
    """All the damage that is dealt at one time makes one loss of life, or of counters."""
    if game.format_1:
        _take(game, {hit.subject: hit.amount})
    else:
        game.trace.owed[hit.subject] = game.trace.owed.get(hit.subject, 0) + hit.amount


def _take(game: Game, owed: dict[Entity, int]) -> None:
    if losses := {each: amount for each, amount in owed.items() if isinstance(each, Player)}:
        cost_life(game, losses)
    for obj, amount in owed.items():
        if isinstance(obj, GameObject):
            remove_counters(game, obj, amount)


def can_be_damaged(game: Game, entity: Entity) -> bool:
    if isinstance(entity, Player):
        return entity.in_game
    return entity in characteristics.permanents(game, "creature", "planeswalker", "battle")


@beyond_format_1
@implements("2026-08-07", "120.3", "120.4c")
def _results(game: Game, hit: GameEvent) -> GameEvent:
    # Keywords work for the source's controller, who need not control the ability.
    hit = replace(hit, player=hit.source.controller if hit.source else hit.player)
    main_result(game, hit)
    further_results(game, hit)
    return hit


def main_result(game: Game, hit: GameEvent) -> None:
    if isinstance(hit.subject, Player):
        if not is_dealt_as_counters(game, hit):
            _owe(game, hit)
        return
    if characteristics.is_a(game, hit.subject, "creature") and not is_dealt_as_counters(game, hit):
        mark(game, hit.subject, hit.amount)
    if characteristics.is_a(game, hit.subject, "planeswalker", "battle"):
        _owe(game, hit)


@hook
def is_dealt_as_counters(game: Game, hit: GameEvent) -> bool:
    """Any keyword that gives counters in place of lost life or marked damage."""
    return False


@hook
def further_results(game: Game, hit: GameEvent) -> None:
    """Those that the source's abilities add."""


@implements("2008-02-01", "215.2")
@implements("2026-08-07", "120.3a", "119.2")
def cost_life(game: Game, losses: dict[Player, int]) -> bool:
    life.adjust(game, {p: -n for p, n in losses.items() if not life_floor.hold_back(game, p, n)})
    return True


@implements("2026-08-07", "120.3c", "120.3h", "306.8", "310.6")
def remove_counters(game: Game, obj: GameObject, amount: int) -> None:
    for card_type, kind, *rules in (
        ("planeswalker", "loyalty", "120.3c", "306.8"),
        ("battle", "defense", "120.3h", "310.6"),
    ):
        if characteristics.is_a(game, obj, card_type):
            game.because(*rules[: 1 if game.format_1 else 2])
            counters.remove(game, obj, kind, amount, obj.controller)
            game.say("counters-left", subject=obj, amount=obj.counters.get(kind, 0))


@implements("2026-08-07", "120.3e", "120.5")
def mark(game: Game, creature: GameObject, amount: int) -> int:
    turn = game.current.number
    creature.damage[turn] = creature.damage.get(turn, 0) + amount
    if not game.format_1:
        toughness = characteristics.of(game, creature).toughness
        if (total := sum(creature.damage.values())) < toughness:
            game.explain("damage-marked", subject=creature, amount=total, toughness=toughness)
    return amount
