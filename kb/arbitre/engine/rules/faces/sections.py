"""Text boxes in sections, which a permanent gains as it advances: levelers, Classes and so on."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Amount, Count, Filter, Pattern, Pick, Quality
from arbitre.engine.model.state import Entity, GameEvent, GameObject, StackItem
from arbitre.engine.rules.events import happening
from arbitre.engine.rules.objects import amounts, selectors
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack.effects import VERBS

_LEVEL = Count("level", "self")
_SOLVED = Count("number", Filter((Quality("designation", "case-solved"),), (), "self"))


def _is(count: Count, kind: str, bound: Amount) -> Count:
    return Count(kind, parts=(count, bound))


def _all(*conditions: Amount | None) -> Count:
    return Count("all", parts=tuple(each for each in conditions if each is not None))


@KEYWORDS.add("level-up")
@implements("2026-08-07", "702.87a", "711.4")
def level_up(game: Game, keyword: Ability) -> list[Ability]:
    """No number of level counters keeps it from being activated."""
    counter = Effect("put_counters", "self", 1, "level")
    return [Ability("activated", (counter,), keyword.cost, limits=("sorcery",))]


@KEYWORDS.add("level-symbol")
@implements("2026-08-07", "711.2", "711.2a", "711.2b")
def level_symbol(game: Game, keyword: Ability) -> list[Ability]:
    """Its amount is N1 or N3, and its condition any upper bound. Its effects are its section's."""
    game.because("711.2", "711.2a" if keyword.condition else "711.2b")
    enough = _is(Count("counters", "self", "level"), "at-least", keyword.amount or 0)
    return [Ability("static", keyword.effects, condition=_all(enough, keyword.condition))]


@KEYWORDS.add("station")
@implements("2026-08-07", "702.184a")
def station(game: Game, keyword: Ability) -> list[Ability]:
    other, untapped = Quality("is", of="self", negated=True), Quality("tapped", negated=True)
    crew = Pick(
        Filter((Quality("type", "creature"), Quality("controller", of="you"), other, untapped)), 1
    )
    charge = Effect("put_counters", "self", Count("power", crew), "charge")
    return [Ability("activated", (charge,), (Effect("tap", crew),), limits=("sorcery",))]


@KEYWORDS.add("station-symbol")
@implements("2026-08-07", "721.2", "721.2a", "721.2b")
def station_symbol(game: Game, keyword: Ability) -> list[Ability]:
    game.because("721.2", "721.2b" if keyword.effects[0].then else "721.2a")
    enough = _is(Count("counters", "self", "charge"), "at-least", keyword.amount or 0)
    return [Ability("static", keyword.effects, condition=enough)]


@KEYWORDS.add("class-level")
@implements("2026-08-07", "716.2", "716.2a")
def class_level_bar(game: Game, keyword: Ability) -> list[Ability]:
    level, below = keyword.amount or 0, Count("sum", parts=(_LEVEL, 1))
    gain = Ability("activated", (Effect("set_level", amount=level),), keyword.cost)
    return [
        replace(gain, condition=_is(below, "exactly", level), limits=("sorcery",)),
        Ability("static", keyword.effects, condition=_is(_LEVEL, "at-least", level)),
    ]


@VERBS.add("set_level")
@implements("2026-08-07", "716.2b")
def set_level(game: Game, item: StackItem, effect: Effect) -> None:
    """It belongs to the object, not to its characteristics."""
    for obj in selectors.permanents(game, item, effect.subject):
        if obj.level != (level := amounts.value(game, item, effect.amount)):
            obj.level = level
            game.say("gains-level", subject=obj, amount=level)
            happening.perform(game, [GameEvent("level", obj, obj.controller, what=str(level))])


@amounts.of_each("level")
@implements("2026-08-07", "716.2d")
def level_of(game: Game, item: StackItem, count: Count, entity: Entity) -> int:
    return entity.level or 1 if isinstance(entity, GameObject) else 0


@KEYWORDS.add("to-solve")
@implements("2026-08-07", "719.3a")
def to_solve(game: Game, keyword: Ability) -> list[Ability]:
    condition = _all(keyword.condition, Count("not", parts=(_SOLVED,)))
    when, solve = (Pattern("step", "you", what="end"),), Effect("designate", what="case-solved")
    return [Ability("triggered", (solve,), when=when, condition=condition)]


@KEYWORDS.add("solved")
@implements("2026-08-07", "719.3c", "702.169b", "702.169c", "702.169d")
def once_solved(game: Game, keyword: Ability) -> list[Ability]:
    """A Case stays solved, so checking again as a triggered ability resolves changes nothing."""
    abilities = keyword.effects[0].abilities
    rules = {"static": "702.169b", "triggered": "702.169c", "activated": "702.169d"}
    game.because("719.3c", *(rules[each.kind] for each in abilities))
    return [replace(each, condition=_all(_SOLVED, each.condition)) for each in abilities]
