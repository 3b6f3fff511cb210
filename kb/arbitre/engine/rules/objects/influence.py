"""Range of influence, which the older texts call spell range."""

from __future__ import annotations

from collections.abc import Iterable

from arbitre.engine.citing.citations import answers, implements, question
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Entity, GameEvent, GameObject, Player, StackItem


def measure(game: Game) -> None:
    ring = [player for player in game.players if player.seated]
    for place, player in enumerate(ring):
        player.in_range = seats_within_range(game, ring, place)


@implements("melee-prose", "simultaneous-turns")
@implements("2004-draft", "601.1", "601.1a")
@implements("2008-02-01", "601.2", "601.2b")
@implements("2011-09-30", "801.2", "801.2b")
@implements("2026-08-07", "801.2", "801.2b")
def seats_within_range(game: Game, ring: list[Player], place: int) -> frozenset[int]:
    reach = min(ring[place].range or len(ring), len(ring) // 2)
    return frozenset(ring[(place + away) % len(ring)].seat for away in range(-reach, reach + 1))


@question
def as_turn_begins(game: Game) -> None:
    """When does an empty seat stop counting? The prose settles that as a turn is passed."""


@answers(as_turn_begins)
@implements("2004-draft", "601.1b")
@implements("2008-02-01", "601.2c")
@implements("2011-09-30", "801.2c")
@implements("2026-08-07", "801.2c")
def close_empty_seats(game: Game) -> None:
    empty = [player for player in game.players if player.seated and not player.in_game]
    for player in empty:
        player.seated = False
    if empty:
        measure(game)
        if is_limited(game):
            game.say("seats-close", players=empty)


def is_limited(game: Game) -> bool:
    return game.scope().limited_range


def reaches(game: Game, player: Player, entity: Entity) -> bool:
    if player.range is None:
        return True
    if isinstance(entity, GameObject):
        return object_in_range(game, player, entity)
    return entity.seat in player.in_range


@implements("2004-draft", "601.1a")
@implements("2008-02-01", "601.2d")
@implements("2011-09-30", "801.2d")
@implements("2026-08-07", "801.2d")
def object_in_range(game: Game, player: Player, obj: GameObject) -> bool:
    return obj.controller.seat in player.in_range or obj.protector in player.in_range


@hook
def item_reaches(game: Game, item: StackItem, entity: Entity) -> bool:
    return reaches(game, item.controller, entity)


@implements("2004-draft", "601.6")
@implements("2008-02-01", "601.10")
@implements("2011-09-30", "801.10")
@implements("2026-08-07", "801.10")
def affectable(game: Game, item: StackItem, subjects: list[Entity]) -> list[Entity]:
    spared = [subject for subject in subjects if not item_reaches(game, item, subject)]
    if spared:
        game.say("out-of-range", player=item.controller, subjects=spared)
    return [subject for subject in subjects if subject not in spared]


@implements("2004-draft", "601.5")
@implements("2008-02-01", "601.11")
@implements("2011-09-30", "801.11")
@implements("2026-08-07", "801.11")
def visible(game: Game, item: StackItem, entities: Iterable[Entity]) -> list[Entity]:
    return [entity for entity in entities if item_reaches(game, item, entity)]


def saw(game: Game, item: StackItem, event: GameEvent) -> bool:
    """Whether a past event is within range, as what it happened to is or last was."""
    if not event.player.in_game and item.controller.range:
        return item.controller.seat in event.player.in_range
    return item_reaches(game, item, event.subject)
