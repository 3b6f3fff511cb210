"""Keywords that trigger at the beginning of their controller's upkeep."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Pattern, Pick
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.keywords.entry_triggers import STILL_HERE
from arbitre.engine.rules.keywords.pieces import enters_with, whenever
from arbitre.engine.rules.objects import amounts
from arbitre.engine.rules.objects.amounts import COUNTS
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack import costs, effects
from arbitre.engine.rules.stack.effects import VERBS

_UPKEEP = Pattern("step", "you", what="upkeep")
_SACRIFICE = Effect("sacrifice")


@KEYWORDS.add("echo")
@implements("2026-08-07", "702.30a")
def echo(game: Game, ability: Ability) -> list[Ability]:
    choice = Effect("may", cost=ability.cost, otherwise=(_SACRIFICE,))
    return whenever(_UPKEEP, choice, condition=Count("is-new-to-you"))


@COUNTS.add("is-new-to-you")
def came_since_last_upkeep(game: Game, item: StackItem, count: Count) -> bool:
    obj, last_upkeep = item.source, item.controller.upkeeps[0]
    return obj is not None and max(obj.id, obj.controlled_since) > last_upkeep


@KEYWORDS.add("cumulative-upkeep")
@implements("2026-08-07", "702.24a")
def cumulative_upkeep(game: Game, ability: Ability) -> list[Ability]:
    age, pay = Effect("put_counters", what="age"), Effect("pay_for_age", cost=ability.cost)
    return whenever(_UPKEEP, age, pay, condition=STILL_HERE)


@VERBS.add("pay_for_age")
@implements("2026-08-07", "702.24a", "702.24b")
def pay_for_age(game: Game, item: StackItem, effect: Effect) -> None:
    """For every age counter, whichever ability put it there. It is all or nothing."""
    age = amounts.value(game, item, Count("counters", "self", "age"))
    game.say("upkeep-is-due", subject=item, amount=age)
    due = [_times(part, age) for part in effect.cost]
    if not costs.pays_if_willing(game, item, item.controller, due, "no" if age else "yes"):
        effects.apply(game, item, _SACRIFICE)


def _times(part: Effect, age: int) -> Effect:
    if part.verb == "pay_mana":
        return replace(part, what=part.what * age)
    if isinstance(pick := part.subject, Pick):
        many = Count("times", parts=(pick.least, age))
        return replace(part, subject=replace(pick, least=many, most=many))
    return replace(part, amount=Count("times", parts=(part.amount or 1, age)))


@KEYWORDS.add("fading")
@implements("2026-08-07", "702.32a")
def fading(game: Game, ability: Ability) -> list[Ability]:
    remove = Effect("remove_counters", amount=1, what="fade")
    has_one = Count("counters", "self", "fade")
    fade = Effect("if", condition=has_one, then=(remove,), otherwise=(_SACRIFICE,))
    return [enters_with(ability.amount, "fade"), *whenever(_UPKEEP, fade)]


@KEYWORDS.add("vanishing")
@implements("2026-08-07", "702.63a", "702.63b", "702.63c")
def vanishing(game: Game, ability: Ability) -> list[Ability]:
    game.because("702.63a" if ability.amount else "702.63b", "702.63c")
    has_one = Count("counters", "self", "time")
    last = Pattern("remove-counters", "self", what="time", condition=Count("not", parts=(has_one,)))
    return [
        *[enters_with(ability.amount, "time")] * bool(ability.amount),
        *whenever(_UPKEEP, Effect("remove_counters", amount=1, what="time"), condition=has_one),
        *whenever(last, _SACRIFICE),
    ]
