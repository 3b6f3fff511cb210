"""The numbers that an effect looks up in the game."""

from __future__ import annotations

import operator
from collections.abc import Callable
from math import prod

from arbitre.engine.citing.citations import beyond_format_1, implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import Registry, hook
from arbitre.engine.model.phrases import Amount, Condition, Count, Filter, Result, parts_of
from arbitre.engine.model.state import Entity, GameObject, Player, StackItem
from arbitre.engine.rules.objects import (
    characteristics,
    departed,
    hands,
    influence,
    order,
    selectors,
)

COUNTS: Registry[Callable[[Game, StackItem, Count], int]] = Registry()
OfOne = Callable[[Game, StackItem, Count, Entity], int]
_ARITHMETIC: dict[str, Callable[..., int]] = {
    "sum": lambda *parts: sum(parts),
    "times": lambda *parts: prod(parts),
    "half-up": lambda whole: max(0, whole + 1) // 2,
    "half-down": lambda whole: max(0, whole) // 2,
    "not-negative": lambda part: max(0, part),
    "at-most": operator.le,
    "at-least": operator.ge,
    "exactly": operator.eq,
    "less": operator.lt,
    "greater": operator.gt,
    "not": lambda part: part <= 0,
    "all": lambda *parts: min(parts) > 0,
    "any": lambda *parts: max(parts) > 0,
}


def facts_about(game: Game, player: Player) -> dict[str, int]:
    return {
        "life": player.life.total,
        "poison": player.poison.total,
        "poisoned": int(player.poison.total > 0),
        "creatures": sum(
            obj.controller is player for obj in characteristics.permanents(game, "creature")
        ),
        "hand": hands.size(game, player),
        "last-attackers": player.last_attackers,
    }


def fact(game: Game, player: Player, name: str) -> int:
    if not player.in_game:
        return departed.last_known(game, player, name)
    return present_fact(game, player, name)


@hook
def present_fact(game: Game, player: Player, name: str) -> int:
    return facts_about(game, player)[name]


@hook
def poison_among(game: Game, players: list[Player]) -> int:
    return sum(player.poison.total for player in players)


@implements("2026-08-07", "608.2h")
def value(game: Game, item: StackItem, amount: Amount | None, subject: Entity | None = None) -> int:
    """With no amount it is one. The amount's words call the subject `affected`."""
    if not isinstance(amount, Count):
        return 1 if amount is None else amount
    outer, item.affected = item.affected, subject or item.affected
    try:
        return int(COUNTS[amount.kind](game, item, amount))
    finally:
        item.affected = outer


def holds(game: Game, item: StackItem, condition: Condition | None) -> bool:
    return value(game, item, condition) > 0


@COUNTS.add(*_ARITHMETIC)
def worked_out(game: Game, item: StackItem, count: Count) -> int:
    return _ARITHMETIC[count.kind](*(value(game, item, part) for part in count.parts))


def known(game: Game, item: StackItem, count: Count) -> list[Entity]:
    """A departed player is in nobody's range, yet what was known of them can still be used."""
    selectors.require_named(game, item, count.of or "affected")
    about = selectors.referred_to(game, item, count.of or "affected")
    if game.previewed and isinstance(count.of, Filter) and count.of.among is None:
        about = [each for each in about if each is not game.previewed]
    if gone := [player for player in game.players if not player.in_game]:
        about += [player for player in gone if is_still_counted(game, item, count, player)]
    return [e for e in about if not game.exists(e) or influence.visible(game, item, [e])]


@beyond_format_1
@implements("2026-08-07", "800.4i")
def is_still_counted(game: Game, item: StackItem, count: Count, gone: Player) -> bool:
    """Where it asks what players have done this turn, it finds one who has since left."""
    if not isinstance(group := count.of, Filter) or game.format_1:
        return False
    whose = (q.of for q in group.qualities if q.kind in ("controller", "owner") and not q.negated)
    named = (each for each in whose if each and each != "you" and not isinstance(each, Filter))
    if any(gone in selectors.referred_to(game, item, each) for each in named):
        raise game.undetermined("objects-of-one-who-left", player=gone)
    took_part = any(gone in (event.subject, event.player) for event in game.history)
    return (
        took_part and "happened" in parts_of(count) and selectors.matches(game, item, group, gone)
    )


def of_each(*kinds: str) -> Callable[[OfOne], OfOne]:
    """Register a number that one player or object has. Those of several are added up."""

    def register(of_one: OfOne) -> OfOne:
        for kind in kinds:
            COUNTS[kind] = lambda game, item, count: sum(
                of_one(game, item, count, entity) for entity in known(game, item, count)
            )
        return of_one

    return register


@COUNTS.add("number")
def how_many(game: Game, item: StackItem, count: Count) -> int:
    return len(set(known(game, item, count)))


@COUNTS.add("greatest", "least")
def extreme(game: Game, item: StackItem, count: Count) -> int:
    found = [value(game, item, count.parts[0], entity) for entity in known(game, item, count)]
    return (max if count.kind == "greatest" else min)(found, default=0)


@COUNTS.add("that-much")
def that_much(game: Game, item: StackItem, count: Count) -> int:
    """The amount of the events that triggered it, or of what one of its instructions did."""
    events = item.done.get(count.of.slot, []) if isinstance(count.of, Result) else item.events
    return sum(event.amount for event in events)


@of_each("life", "poison", "poisoned", "creatures", "hand", "last-attackers")
def of_player(game: Game, item: StackItem, count: Count, entity: Entity) -> int:
    return fact(game, selectors.player_of(entity), count.kind)


@of_each("library")
def library_size(game: Game, item: StackItem, count: Count, entity: Entity) -> int:
    player = selectors.player_of(entity)
    if player.library is None:
        raise game.undetermined("unlisted-cards", player=player)
    return player.library + len(game.cards_in("library", player))


@of_each("half-life-up", "half-life-down")
def half_life(game: Game, item: StackItem, count: Count, entity: Entity) -> int:
    life = fact(game, selectors.player_of(entity), "life")
    return _ARITHMETIC[count.kind.replace("-life", "")](life)


@of_each("power", "toughness")
def size(game: Game, item: StackItem, count: Count, entity: Entity) -> int:
    if isinstance(entity, Player) or has_no_size(game, entity):
        return 0
    return characteristics.size(game, entity)[count.kind == "toughness"]


@implements("2026-08-07", "208.3")
def has_no_size(game: Game, obj: GameObject) -> bool:
    """Elsewhere than on the battlefield, it has the numbers that are printed on it."""
    return obj.zone == "battlefield" and not characteristics.is_a(game, obj, "creature")


@of_each("counters")
def counters_on(game: Game, item: StackItem, count: Count, entity: Entity) -> int:
    """A static ability does not go on counting those of another object that has left."""
    is_static = item.ability is not None and item.ability.kind == "static" and not item.events
    if is_static and entity is not item.source and getattr(entity, "successor", None):
        return 0
    return entity.counters.get(count.word, 0) if count.word else sum(entity.counters.values())


@of_each("lowest-life")
def lowest_life(game: Game, item: StackItem, count: Count, entity: Entity) -> int:
    seen = influence.visible(game, item, game.remaining())
    return min((fact(game, p, "life") for p in game.players if p in seen), default=0)


@of_each("opponents-poison")
def opponents_poison(game: Game, item: StackItem, count: Count, entity: Entity) -> int:
    opponents = order.opponents(game, selectors.player_of(entity))
    return poison_among(game, [p for p in opponents if influence.visible(game, item, [p])])


@of_each("kin")
def kin(game: Game, item: StackItem, count: Count, entity: Entity) -> int:
    """The other creatures that share a type with it."""
    kinds = (
        characteristics.subtypes(game, entity) if isinstance(entity, GameObject) else frozenset()
    )
    return sum(
        obj is not entity and bool(kinds & characteristics.subtypes(game, obj))
        for obj in characteristics.permanents(game, "creature")
        if influence.visible(game, item, [obj])
    )
