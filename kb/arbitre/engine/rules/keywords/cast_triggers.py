"""Keywords that trigger when a spell is cast."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import ALL, Count, Filter, Pattern, Pick, Quality, Related, Result
from arbitre.engine.model.state import ContinuousEffect, GameObject, StackItem
from arbitre.engine.rules.events import zones
from arbitre.engine.rules.keywords.pieces import (
    COUNTER,
    CREATURE,
    OPPONENTS,
    gets,
    when_it_is_cast,
    whenever,
)
from arbitre.engine.rules.objects import (
    amounts,
    characteristics,
    hands,
    influence,
    mana_values,
    selectors,
)
from arbitre.engine.rules.objects.amounts import COUNTS
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack import casting_by_effect, effects
from arbitre.engine.rules.stack.effects import VERBS

_YOU_CAST = Pattern("cast", player="you")


@KEYWORDS.add("prowess")
@implements("2026-08-07", "702.108a", "702.108b")
def prowess(game: Game, ability: Ability) -> list[Ability]:
    noncreature = Filter((replace(CREATURE, negated=True),), ("stack",))
    return whenever(replace(_YOU_CAST, subject=noncreature), gets("self", 1, 1))


@KEYWORDS.add("extort")
@implements("2026-08-07", "702.101a", "702.101b")
def extort(game: Game, ability: Ability) -> list[Ability]:
    lose = Effect("lose_life", OPPONENTS, 1, slot=1)
    gain = Effect("gain_life", "you", Count("that-much", Result(1)))
    cost = (Effect("pay_mana", what="{W/B}"),)
    return whenever(_YOU_CAST, Effect("may", cost=cost, then=(lose, gain)))


def _copies(count: Count) -> list[Ability]:
    return [when_it_is_cast(Effect("copy_spell", amount=count, words=("new-targets",)))]


@KEYWORDS.add("storm")
@implements("2026-08-07", "702.40a", "702.40b")
def storm(game: Game, ability: Ability) -> list[Ability]:
    return _copies(Count("spells-before-it"))


@COUNTS.add("spells-before-it")
def spells_before_it(game: Game, item: StackItem, count: Count) -> int:
    spells = [e.subject for e in game.history if e.kind == "cast" and influence.saw(game, item, e)]
    return spells.index(item.events[0].subject)


@KEYWORDS.add("gravestorm")
@implements("2026-08-07", "702.69a", "702.69b")
def gravestorm(game: Game, ability: Ability) -> list[Ability]:
    buried = Pattern("move", origin="battlefield", zone="graveyard")
    return _copies(Count("happened", events=(buried,)))


@KEYWORDS.add("ripple")
@implements("2026-08-07", "702.60a", "702.60b")
def ripple(game: Game, ability: Ability) -> list[Ability]:
    top = Pick(Related("top", "you", ability.amount or 0), 1, least=ALL, most=ALL)
    left = Filter((Quality("unmoved"),), (), top)
    rest = Effect("to_library", left, words=("bottom",))
    steps = (Effect("reveal", top), Effect("ripple", top), rest)
    return [when_it_is_cast(Effect("may", then=steps))]


@VERBS.add("ripple")
def cast_namesakes(game: Game, item: StackItem, effect: Effect) -> None:
    names = [characteristics.of(game, spell).name for spell in selectors.any_of(game, item, "self")]
    allows = ContinuousEffect(Effect("cast_now", words=("may", "instead")), item, 0)
    for card in selectors.objects(game, item, effect.subject):
        if characteristics.of(game, card).name in names:
            casting_by_effect.cast(game, item.controller, card, allows)


@KEYWORDS.add("increment")
@implements("2026-08-07", "702.191a", "702.191b")
def increment(game: Game, ability: Ability) -> list[Ability]:
    spent = Count("mana-spent", "that")
    is_creature = Count("number", Filter((CREATURE,), among="self"))
    beats = (
        Count("greater", parts=(spent, Count(each, "self"))) for each in ("power", "toughness")
    )
    condition = Count("all", parts=(is_creature, Count("any", parts=tuple(beats))))
    return whenever(_YOU_CAST, COUNTER, condition=condition)


@COUNTS.add("expends")
@implements("2026-08-07", "700.14")
def expends(game: Game, item: StackItem, count: Count) -> bool:
    """Whether this spell brings the mana that its caster has spent on spells to that number."""
    cast, number = item.events[0], amounts.value(game, item, count.parts[0])
    own = [each for each in game.history if each.kind == "cast" and each.player is cast.player]
    *earlier, last = (amounts.value(game, item, Count("mana-spent"), each.subject) for each in own)
    return sum(earlier) < number <= sum(earlier) + last


@KEYWORDS.add("cascade")
@implements("2026-08-07", "702.85a", "702.85c")
def cascade(game: Game, ability: Ability) -> list[Ability]:
    return [when_it_is_cast(Effect("cascade", amount=Count("mana-value", "self")))]


@effects.VERBS.add("cascade")
@implements("2026-08-07", "702.85a")
def exile_and_cast(game: Game, item: StackItem, effect: Effect) -> None:
    player, value, exiled = item.controller, amounts.value(game, item, effect.amount), []
    lesser = Quality("holds", amount=Count("less", parts=(Count("mana-value", "affected"), value)))
    allows = Effect("cast_now", words=("may", "instead"), to=Filter((lesser,), ()))
    while moved := zones.move(game, hands.top(game, player, 1), "exile"):
        exiled.append(card := moved[0].becomes or moved[0].subject)
        if isinstance(card, GameObject) and _stops_at(game, card, value):
            casting_by_effect.cast(game, player, card, ContinuousEffect(allows, item, 0))
            break
    left = [card for card in exiled if isinstance(card, GameObject) and game.exists(card)]
    put_back, bottom = zones.move(game, left, "library", "bottom"), game.tick()
    for card in filter(None, (event.becomes for event in put_back)):
        card.place = bottom


def _stops_at(game: Game, card: GameObject, value: int) -> bool:
    is_land = characteristics.is_a(game, card, "land")
    return not is_land and mana_values.mana_value(game, card) < value
