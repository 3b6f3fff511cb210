"""The general terms by which cards describe objects and count them."""

from __future__ import annotations

from itertools import product

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.mana_symbols import symbols
from arbitre.engine.model.phrases import Count, Quality
from arbitre.engine.model.state import Entity, GameObject, StackItem
from arbitre.engine.model.type_words import BASIC_LAND_TYPES, COLORS, SUBTYPES
from arbitre.engine.rules.objects import amounts, characteristics, selectors
from arbitre.engine.rules.objects.qualities import of_objects

PARTY = ("cleric", "rogue", "warrior", "wizard")


@amounts.of_each("devotion")
@implements("2026-08-07", "700.5", "700.5a")
def devotion(game: Game, item: StackItem, count: Count, player: Entity) -> int:
    """It is read from the permanents as they stand after layer 3."""
    wanted = {symbol for symbol, color in COLORS.items() if color in count.word.split()}
    own = [
        characteristics.of(game, obj, Layer.TEXT)
        for obj in game.battlefield()
        if characteristics.controller(game, obj) is player and obj is not game.previewed
    ]
    found = symbols("".join(each.cost for each in own))
    abilities = (ability for each in own for ability in each.abilities)
    more = sum(effect.verb == "more_devotion" for each in abilities for effect in each.effects)
    return more + sum(not wanted.isdisjoint(symbol.split("/")) for symbol in found)


@of_objects("historic")
@implements("2026-08-07", "700.6")
def is_historic(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    is_legendary = "legendary" in characteristics.of(game, obj, Layer.TYPE).supertypes
    return is_legendary or characteristics.is_a(game, obj, "artifact", "saga")


@amounts.of_each("party")
@implements("2026-08-07", "700.8", "700.8a", "700.8b")
def party(game: Game, item: StackItem, count: Count, player: Entity) -> int:
    """Each creature fills one role at most, in the way that fills the most."""
    own = [obj for obj in characteristics.permanents(game, "creature") if obj.controller is player]
    able = {role: [obj for obj in own if characteristics.is_a(game, obj, role)] for role in PARTY}
    # A role that four creatures could fill can always be filled, so no more need be tried.
    members = product(*([*able[role][: len(PARTY)], None] for role in PARTY))
    return max(len(set(filter(None, each))) for each in members)


@amounts.of_each("full-party")
@implements("2026-08-07", "700.8c")
def has_full_party(game: Game, item: StackItem, count: Count, player: Entity) -> int:
    return party(game, item, count, player) == len(PARTY)


@of_objects("modified")
@implements("2026-08-07", "700.9")
def is_modified(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    return bool(obj.counters) or any(
        characteristics.is_a(game, each, "equipment")
        or (characteristics.is_a(game, each, "aura") and each.controller is obj.controller)
        for each in characteristics.attached_to(game, obj)
    )


@amounts.of_each("descents")
@implements("2026-08-07", "700.11")
def descents(game: Game, item: StackItem, count: Count, player: Entity) -> int:
    cards = (each.becomes for each in game.history if each.zone == "graveyard" and each.becomes)
    own = (card for card in cards if card.owner is player and not (card.token or card.is_copy))
    return sum(characteristics.has_permanent_type(game, card) for card in own)


@of_objects("outlaw")
@implements("2026-08-07", "700.12")
def is_outlaw(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    return characteristics.is_a(game, obj, "assassin", "mercenary", "pirate", "rogue", "warlock")


@of_objects("worthy")
@implements("2026-08-07", "700.16")
def is_worthy(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    now = characteristics.of(game, obj, Layer.COLOR)
    is_hero = "legendary" in now.supertypes and "villain" not in now.subtypes
    return "creature" in now.types and is_hero and bool(now.colors & {"red", "white"})


def _words(game: Game, obj: GameObject, what: str) -> frozenset[str]:
    if what == "name":
        return characteristics.names(game, obj)
    if what in ("power", "mana-value"):
        return frozenset({str(amounts.value(game, StackItem(obj, obj.owner), Count(what), obj))})
    now = characteristics.of(game, obj, Layer.COLOR if what == "color" else Layer.TYPE)
    return {
        "color": now.colors,
        "type": now.types,
        "creature-type": now.subtypes & SUBTYPES["creature"],
        "basic-land-type": now.subtypes.intersection(BASIC_LAND_TYPES),
    }[what]


@of_objects("shares")
def shares(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    own, others = _words(game, obj, quality.word), selectors.any_of(game, item, quality.of or "")
    if quality.word == "name":
        return any(have_the_same_name(game, obj, other) for other in others)
    return any(own & _words(game, other, quality.word) for other in others)


@implements("2026-08-07", "201.2a")
def have_the_same_name(game: Game, one: GameObject, other: GameObject) -> bool:
    """An object with no name shares it with nothing."""
    return bool(_words(game, one, "name") & _words(game, other, "name"))


@implements("2026-08-07", "201.2b")
def differently_named(game: Game, group: list[Entity]) -> int:
    """The most of them that all have a name, and no two the same."""
    objects = (each for each in group if isinstance(each, GameObject))
    return len({names for obj in objects if (names := _words(game, obj, "name"))})


@amounts.COUNTS.add("different")
def different(game: Game, item: StackItem, count: Count) -> int:
    if count.word == "name":
        return differently_named(game, amounts.known(game, item, count))
    objects = (each for each in amounts.known(game, item, count) if isinstance(each, GameObject))
    return len({word for obj in objects for word in _words(game, obj, count.word)})


@amounts.COUNTS.add("crime")
@implements("2026-08-07", "700.13")
def is_crime(game: Game, item: StackItem, count: Count) -> bool:
    """Whether the event, in which something becomes a target, made one."""
    return any("crime" in each.tags for each in item.events)
