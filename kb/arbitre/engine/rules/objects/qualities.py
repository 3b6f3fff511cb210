"""What a filter can ask of a player or an object."""

from __future__ import annotations

from collections.abc import Callable

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Quality
from arbitre.engine.model.state import Entity, GameObject, Player, StackItem
from arbitre.engine.rules.objects import amounts, characteristics, order, selectors
from arbitre.engine.rules.objects.selectors import QUALITIES

OfObject = Callable[[Game, StackItem, Quality, GameObject], object]


def of_objects(kind: str) -> Callable[[OfObject], OfObject]:
    """Register a quality that no player has."""

    def register(test: OfObject) -> OfObject:
        QUALITIES[kind] = lambda game, item, quality, entity: (
            isinstance(entity, GameObject) and test(game, item, quality, entity)
        )
        return test

    return register


def named(game: Game, item: StackItem, quality: Quality, entity: Entity | None) -> bool:
    """Whether it is one of those that the quality speaks of."""
    return entity is not None and selectors.matches(game, item, quality.of or "self", entity)


@QUALITIES.add("is")
def is_one_of(game: Game, item: StackItem, quality: Quality, entity: Entity) -> bool:
    """`another card` is not the one that the ability's source has just become."""
    if named(game, item, quality, entity):
        return True
    before = (old for old in item.follows if quality.negated and old.successor is entity)
    return any(named(game, item, quality, old) for old in before)


@of_objects("same-player")
def has_same_player(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    """As the other targets in the slot that is its amount. In a graveyard that is the owner."""
    others = item.picks.get(amounts.value(game, item, quality.amount), ())
    return all(selectors.player_of(other) is obj.controller for other in others if other)


@of_objects("unmoved")
def is_where_it_was(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    return game.exists(obj)


@QUALITIES.add("opponent")
def is_opponent(game: Game, item: StackItem, quality: Quality, entity: Entity) -> bool:
    if not isinstance(entity, Player):
        return False
    players = map(selectors.player_of, selectors.referred_to(game, item, quality.of or "you"))
    if not entity.in_game:
        # What they did before they left is still an opponent's doing.
        return any(entity not in order.team(game, player) for player in players)
    return any(entity in order.opponents(game, player) for player in players)


@of_objects("type")
def has_type(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    now, word = characteristics.of(game, obj, Layer.TYPE), quality.word
    if word in ("basic", "snow"):
        return is_basic_or_snow(game, now.supertypes, word)
    return word in now.types or word in now.subtypes or word in now.supertypes


@implements("2026-08-07", "205.4c", "205.4g")
def is_basic_or_snow(game: Game, supertypes: frozenset[str], word: str) -> bool:
    """Neither its name nor its subtypes count."""
    game.because("205.4c" if word == "basic" else "205.4g")
    return word in supertypes


@of_objects("color")
def has_color(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    colors = characteristics.of(game, obj, Layer.COLOR).colors
    if quality.word in _BY_NUMBER:
        return has_so_many_colors(game, colors, quality.word)
    return quality.word in colors


_BY_NUMBER = {"colorless": "105.2c", "monocolored": "105.2a", "multicolored": "105.2b"}


@implements("2026-08-07", *_BY_NUMBER.values())
def has_so_many_colors(game: Game, colors: frozenset[str], word: str) -> bool:
    game.because(_BY_NUMBER[word])
    return word == list(_BY_NUMBER)[min(len(colors), 2)]


@of_objects("name")
def has_name(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    return quality.word in map(str.lower, characteristics.names(game, obj))


@of_objects("mana-cost")
def has_mana_cost(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    return characteristics.of(game, obj, Layer.TEXT).cost in quality.word.split()


@of_objects("keyword")
@implements("2026-08-07", "702.1d")
def has_keyword(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    return characteristics.of(game, obj, Layer.ABILITIES).has(quality.word)


@of_objects("controller")
def is_controlled_by(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    return named(game, item, quality, obj.controller)


@of_objects("owner")
def is_owned_by(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    return named(game, item, quality, obj.owner)


@of_objects("attached-to")
def is_attached_to(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    is_now = named(game, item, quality, obj.attached)
    return is_now or obj in selectors.last_borne(game, item, quality)


@QUALITIES.add("designation")
def has_designation(game: Game, item: StackItem, quality: Quality, entity: Entity) -> bool:
    return quality.word in entity.designations


@of_objects("token")
def is_token(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    """`card` is read as no token. A copy that has left the stack is no card either."""
    return obj.token or (quality.negated and obj.is_copy and obj.zone != "stack")


@of_objects("tapped")
def is_tapped(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    return obj.tapped


@of_objects("attacking")
@of_objects("blocking")
def is_fighting(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    """One that has left the battlefield is asked about as it last was."""
    return any(
        obj in (combat.attacks if quality.kind == "attacking" else combat.blocks)
        for combat in (turn.combat for turn in game.turns)
        if obj not in combat.removed or not game.exists(obj)
    )


@QUALITIES.add("holds")
def makes_true(game: Game, item: StackItem, quality: Quality, entity: Entity) -> bool:
    """Its condition holds of this one, which the condition calls `affected`."""
    return amounts.value(game, item, quality.amount, entity) > 0
