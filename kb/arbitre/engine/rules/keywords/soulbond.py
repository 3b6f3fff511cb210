"""Soulbond."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.phrases import (
    Count,
    Filter,
    Pattern,
    Pick,
    Quality,
    Related,
    Selector,
    Several,
)
from arbitre.engine.model.state import GameObject, StackItem
from arbitre.engine.rules.events import control, triggers
from arbitre.engine.rules.keywords.pieces import ANOTHER, CREATURE, ENTERS, YOURS, whenever
from arbitre.engine.rules.objects import characteristics, qualities, selectors
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack.effects import VERBS

_UNPAIRED = (Quality("unmoved"), CREATURE, YOURS, Quality("paired", negated=True))


@KEYWORDS.add("soulbond")
@implements("2026-08-07", "702.95a")
def soulbond(game: Game, ability: Ability) -> list[Ability]:
    others = Filter((*_UNPAIRED, ANOTHER))
    another_enters = replace(ENTERS, subject=Filter((CREATURE, YOURS, ANOTHER)))
    return [
        *_pairing(ENTERS, Pick(others, 1), others),
        *_pairing(another_enters, "that", replace(others, among="that")),
    ]


def _pairing(event: Pattern, other: Selector, candidates: Filter) -> list[Ability]:
    both = (Count("number", each) for each in (Filter(_UNPAIRED, among="self"), candidates))
    pair = Effect("may", then=(Effect("pair", other),))
    return whenever(event, pair, condition=Count("all", parts=tuple(both)))


@VERBS.add("pair")
@implements("2026-08-07", "702.95b", "702.95c", "702.95d")
def pair(game: Game, item: StackItem, effect: Effect) -> None:
    """Both must still be unpaired creatures that the ability's controller controls."""
    both = Filter(_UNPAIRED, among=Several(("self", effect.subject)))
    if len(found := selectors.permanents(game, item, both)) == 2:
        for one, other in (found, found[::-1]):
            one.partner, one.paired_at = other, game.tick()
        game.say("paired", subjects=found)


@qualities.of_objects("paired")
def is_paired(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    return obj.zone == "battlefield" and obj.partner is not None


@selectors.RELATIONS.add("pair")
def the_pair(game: Game, item: StackItem, related: Related) -> list[GameObject]:
    paired = [obj for obj in selectors.any_of(game, item, related.of) if obj.partner]
    return [each for obj in paired for each in (obj, obj.partner) if each]


@ahead_of(control.once_applied)
@ahead_of(triggers.at_any_time)
def watch_pairs(game: Game) -> None:
    for creature in game.battlefield():
        if creature.partner:
            unpair(game, creature, creature.partner)


@implements("2026-08-07", "702.95e")
def unpair(game: Game, one: GameObject, other: GameObject) -> None:
    creatures = characteristics.permanents(game, "creature")
    if one not in creatures or other not in creatures or one.paired_at < one.controlled_since:
        one.partner = None
        other.partner = None if game.exists(other) else one
        game.say("unpaired", subjects=[one, other])
