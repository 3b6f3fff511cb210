"""Keywords that stand for a replacement or a prevention effect."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, keyword, static
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Filter, Pattern, Pick, Quality, Related, Result
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.events import patterns
from arbitre.engine.rules.keywords.pieces import CREATURE, ENTERS, YOURS
from arbitre.engine.rules.objects import amounts, characteristics, influence, order, selectors
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack.effects import VERBS

_COUNTER = Effect("come_in_with", amount=1, what="+1/+1")


def _as_it_enters(*effects: Effect) -> Ability:
    return static(Effect("as_enters", when=ENTERS, abilities=(Ability("spell", effects),)))


@KEYWORDS.add("absorb")
@implements("2026-08-07", "702.64a", "702.64b", "702.64c")
def absorb(game: Game, ability: Ability) -> list[Ability]:
    damage = Pattern("damage", "self")
    return [static(Effect("prevent", amount=ability.amount, words=("each-time",), when=damage))]


@KEYWORDS.add("bloodthirst")
@implements("2026-08-07", "702.54a", "702.54b", "702.54c")
def bloodthirst(game: Game, ability: Ability) -> list[Ability]:
    dealt = Count("damage-to-opponents")
    when = replace(ENTERS, condition=dealt)
    return [static(Effect("enter_with", amount=ability.amount or dealt, what="+1/+1", when=when))]


@amounts.COUNTS.add("damage-to-opponents")
def damage_to_opponents(game: Game, item: StackItem, count: Count) -> int:
    """Even to those who have since left the game."""
    others = [each for each in game.players if each not in order.team(game, item.controller)]
    seen = influence.visible(game, item, others)
    return sum(hit.amount for hit in game.history if hit.kind == "damage" and hit.subject in seen)


@KEYWORDS.add("devour")
@implements("2026-08-07", "702.82a")
def devour(game: Game, ability: Ability) -> list[Ability]:
    yours = Filter((CREATURE, YOURS))
    eat = Effect("sacrifice", Pick(yours, 1, least=0, most=999, topic="sacrifice"), slot=2)
    counters = Count("times", parts=(ability.amount or 0, Count("number", Result(2))))
    return [_as_it_enters(eat, Effect("come_in_with", amount=counters, what="+1/+1"))]


@KEYWORDS.add("dredge")
@implements("2026-08-07", "702.52a", "702.52b")
def dredge(game: Game, ability: Ability) -> list[Ability]:
    count = ability.amount or 0
    mill = Effect("move", Related("top", "you", count), words=("mill",), zone="graveyard")
    instead = Ability("spell", (mill, Effect("move", "self", zone="hand")))
    enough = Count("at-least", parts=(Count("library", "you"), count))
    draw = Pattern("draw", "you", condition=enough)
    effect = Effect("instead", words=("may",), when=draw, abilities=(instead,))
    return [static(effect, zones=("graveyard",))]


@KEYWORDS.add("riot")
@implements("2026-08-07", "702.136a", "702.136b")
def riot(game: Game, ability: Ability) -> list[Ability]:
    haste = Effect("come_in_having", abilities=(keyword("haste"),))
    return [_as_it_enters(Effect("may", then=(_COUNTER,), otherwise=(haste,)))]


@KEYWORDS.add("unleash")
@implements("2026-08-07", "702.98a")
def unleash(game: Game, ability: Ability) -> list[Ability]:
    cannot_block = Effect("restrict", what="block")
    held_back = Ability("static", (cannot_block,), condition=Count("counters", "self", "+1/+1"))
    return [_as_it_enters(Effect("may", then=(_COUNTER,))), held_back]


@KEYWORDS.add("amplify")
@implements("2026-08-07", "702.38a", "702.38b")
def amplify(game: Game, ability: Ability) -> list[Ability]:
    staying = Quality("owner", of="you"), Quality("arriving", negated=True)
    kin = Filter((*staying, Quality("shares", "creature-type", "self")), ("hand",))
    reveal = Effect("reveal", Pick(kin, 1, least=0, most=999), slot=2)
    counters = Count("times", parts=(ability.amount or 0, Count("number", Result(2))))
    return [_as_it_enters(reveal, Effect("come_in_with", amount=counters, what="+1/+1"))]


@KEYWORDS.add("umbra-armor")
@implements("2026-08-07", "702.89a")
def umbra_armor(game: Game, ability: Ability) -> list[Ability]:
    destroyed = Pattern("move", "attached", origin="battlefield", tags=("destroy",))
    instead = Ability("spell", (Effect("remove_damage", "that"), Effect("destroy")))
    return [static(Effect("instead", when=destroyed, abilities=(instead,)))]


@VERBS.add("remove_damage")
def remove_damage(game: Game, item: StackItem, effect: Effect) -> None:
    for permanent in selectors.permanents(game, item, effect.subject):
        permanent.damage = {}


@KEYWORDS.add("sunburst")
@implements("2026-08-07", "702.44a", "702.44b")
def sunburst(game: Game, ability: Ability) -> list[Ability]:
    is_creature, colors = Count("copiable-creature"), Count("colors-spent", "self")
    kinds = {"+1/+1": is_creature, "charge": Count("not", parts=(is_creature,))}
    enters = {kind: replace(ENTERS, condition=so) for kind, so in kinds.items()}
    return [static(Effect("enter_with", amount=colors, what=k, when=p)) for k, p in enters.items()]


@amounts.COUNTS.add("copiable-creature")
def is_creature_before_type_changes(game: Game, item: StackItem, count: Count) -> int:
    obj = item.source
    return bool(
        obj and "creature" in characteristics.copiable(patterns.seeing(game, obj), obj).types
    )
