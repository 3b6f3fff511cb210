"""What other spells and abilities can ask of one on the stack."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Card, Face
from arbitre.engine.model.characteristics import printed_on
from arbitre.engine.model.game import Game, label
from arbitre.engine.model.phrases import Count, Quality
from arbitre.engine.model.state import Entity, GameObject, StackItem
from arbitre.engine.rules.objects import amounts, qualities, selectors

_NO_CARD = 1_000_000


@implements("2026-08-07", "113.1c", "113.9")
def as_object(game: Game, item: StackItem) -> GameObject:
    """An ability on the stack, in the zone `ability`, with none of its source's characteristics."""
    if item.as_object is None or item.as_object.cast_as is not item:
        card, player = Card((Face(label(item).split("#")[0]),)), item.controller
        identity = (label(item), card, printed_on(card.faces[0]), player)
        item.as_object = GameObject(0, _NO_CARD, *identity, "ability", player, player, 0)
        item.as_object.cast_as = item
    return item.as_object


def abilities(game: Game) -> list[GameObject]:
    items = [item for turn in game.turns for item in reversed(turn.stack) if item.ability]
    return [] if game.format_1 else [as_object(game, item) for item in items]


def item_of(entity: Entity) -> StackItem | None:
    """The spell or the ability that it is, or that it last was."""
    is_one = isinstance(entity, GameObject) and entity.zone in ("stack", "ability")
    return entity.cast_as if isinstance(entity, GameObject) and is_one else None


def is_waiting(game: Game, entity: Entity) -> bool:
    return any(item_of(entity) in turn.stack for turn in game.turns)


@selectors.QUALITIES.add("ability")
def is_of_kind(game: Game, item: StackItem, quality: Quality, entity: Entity) -> bool:
    found = item_of(entity)
    return bool(found and found.ability and found.ability.kind == quality.word)


@selectors.QUALITIES.add("targets", "targets-only")
@implements("2026-08-07", "115.9b", "115.9c")
def targets_such(game: Game, item: StackItem, quality: Quality, entity: Entity) -> bool:
    """A target that has gone is ignored. One that is merely illegal is not."""
    found = item_of(entity)
    chosen = set(found.targets if found else ())
    game.because("115.9b", *["115.9c"] * (quality.kind == "targets-only"))
    if quality.kind == "targets-only" and len(chosen) != 1:
        return False
    return any(game.exists(each) and qualities.named(game, item, quality, each) for each in chosen)


@amounts.of_each("targets")
@implements("2026-08-07", "115.9a")
def number_of_targets(game: Game, item: StackItem, count: Count, entity: Entity) -> int:
    found = item_of(entity)
    return len(found.targets) if found else 0


@selectors.QUALITIES.add("cast-from")
def was_cast_from(game: Game, item: StackItem, quality: Quality, entity: Entity) -> bool:
    """With no zone, whether it was cast at all. Its `of` is who must have cast it, if it says."""
    spell = entity.cast_as if isinstance(entity, GameObject) else None
    caster = spell.source.default_controller if spell and spell.source else None
    if quality.of and not qualities.named(game, item, quality, caster):
        return False
    return bool(spell and spell.cast_from and quality.word in ("", spell.cast_from))


@selectors.NAMED.add("that-ability")
def that_ability(game: Game, item: StackItem) -> list[GameObject]:
    """The one whose activation, or whose triggering, triggered this."""
    causes = (event for event in item.events if event.kind in ("activate", "trigger"))
    return [as_object(game, event.item) for event in causes if event.item]


@amounts.COUNTS.add("of-a-mana-ability")
def is_of_a_mana_ability(game: Game, item: StackItem, count: Count) -> int:
    return any("mana" in event.tags for event in item.events)
