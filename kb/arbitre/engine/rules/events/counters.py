"""Putting counters on players and objects, and removing them."""

from __future__ import annotations

from functools import partial

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.characteristics import Characteristics
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count
from arbitre.engine.model.state import Entity, GameEvent, Player, StackItem
from arbitre.engine.rules.events import bans, happening, patterns
from arbitre.engine.rules.objects import amounts, characteristics


def put(game: Game, entity: Entity, kind: str, amount: int, player: Player) -> list[GameEvent]:
    return happening.perform(
        game, [GameEvent("counters", entity, player, amount=amount, what=kind)]
    )


def putting(item: StackItem, entity: Entity, kind: str, amount: int) -> GameEvent:
    """By this spell or ability, as its effect or as its cost."""
    player, tags = item.controller, ("effect",) * (not item.is_paying)
    return GameEvent("counters", entity, player, item.source, amount=amount, what=kind, tags=tags)


def remove(game: Game, entity: Entity, kind: str, amount: int, player: Player) -> list[GameEvent]:
    amount = min(amount, entity.counters.get(kind, 0))
    event = GameEvent("remove-counters", entity, player, amount=amount, what=kind)
    return happening.perform(game, [event])


@bans.POSSIBLE.add("counters", "remove-counters")
def are_some(game: Game, event: GameEvent) -> bool:
    return event.amount > 0


@happening.COMMITS.add("counters", "remove-counters")
def commit(game: Game, events: list[GameEvent]) -> None:
    for event in events:
        entity, is_added = event.subject, event.kind == "counters"
        if is_added and event.what == "poison" and isinstance(entity, Player):
            entity.poison.total += event.amount
            game.say("poisoned", player=entity, amount=event.amount)
            continue
        total = entity.counters.get(event.what, 0) + (event.amount if is_added else -event.amount)
        entity.counters = {
            k: n for k, n in (entity.counters | {event.what: total}).items() if n > 0
        }
        told = "gets-counters" if is_added else "loses-counters"
        is_entering = "entering" in event.tags
        say = partial(game.explain_under, entering_with) if is_entering else game.explain
        say(told, subject=entity, amount=event.amount, counter=event.what)


@amounts.COUNTS.add("nth-counter")
@implements("2026-08-07", "122.7")
def reaches(game: Game, item: StackItem, count: Count) -> bool:
    """Whether the counters just put took it from below this number to it or beyond."""
    (event,), nth = item.events, amounts.value(game, item, count.parts[0])
    now = event.subject.counters.get(event.what, 0)
    return now - event.amount < nth <= now


@happening.CONTAINED.add("move")
@implements("2026-08-07", "122.6", "122.6a")
def entering_with(game: Game, event: GameEvent) -> list[GameEvent]:
    """Those that effects have given the permanent to be, and those of its card type."""
    new = event.becomes
    if new is None or event.zone != "battlefield":
        return []
    given = dict(new.counters)
    now = characteristics.of(patterns.preview(game, new), new)
    # They come from an intrinsic ability, which a permanent that the scenario lists lost too late.
    if not now.stripped or "listed" in event.tags:
        for kind, amount in of_its_type(game, now):
            given[kind] = given.get(kind, 0) + amount
    new.counters, tags = {}, ("entering", "effect", *event.tags)
    return [
        GameEvent("counters", new, new.controller, amount=amount, what=kind, tags=tags)
        for kind, amount in given.items()
    ]


def of_its_type(game: Game, now: Characteristics) -> list[tuple[str, int]]:
    if "planeswalker" in now.types:
        return [("loyalty", loyalty(game, now))]
    return [("defense", defense(game, now))] if "battle" in now.types else []


@unless_silent("no-such-card-type")
@implements("2008-02-01", "212.9d")
@implements("2011-09-30", "306.5b")
@implements("2026-08-07", "306.5b")
def loyalty(game: Game, now: Characteristics) -> int:
    return now.counters


@unless_silent("no-such-card-type")
@implements("2026-08-07", "310.4b")
def defense(game: Game, now: Characteristics) -> int:
    return now.counters
