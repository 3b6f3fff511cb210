"""Keywords that trigger when a permanent enters."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, Face, static
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Filter, Pick, Quality, Related, Several
from arbitre.engine.model.state import GameEvent, Player, StackItem
from arbitre.engine.rules.events import counters, happening
from arbitre.engine.rules.keywords.pieces import (
    ANOTHER,
    COUNTER,
    CREATURE,
    DIES,
    ENTERS,
    YOURS,
    enters_with,
    whenever,
)
from arbitre.engine.rules.objects import characteristics, links, order, selectors
from arbitre.engine.rules.objects.amounts import COUNTS
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack import choosers, costs, effects, object_effects
from arbitre.engine.rules.stack.effects import VERBS

STILL_HERE = Count("number", Filter((Quality("unmoved"),), among="self"))
_YOUR_CREATURE = Filter((CREATURE, YOURS))


@KEYWORDS.add("evolve")
@implements("2026-08-07", "702.100a", "702.100d")
def evolve(game: Game, ability: Ability) -> list[Ability]:
    enters = replace(ENTERS, subject=_YOUR_CREATURE)
    return whenever(enters, Effect("evolve"), condition=Count("is-bigger"))


@COUNTS.add("is-bigger")
@implements("2026-08-07", "702.100c")
def is_bigger(game: Game, item: StackItem, count: Count) -> bool:
    pair = selectors.any_of(game, item, Several(("that", "self")))
    if not all(characteristics.is_a(game, each, "creature") for each in pair):
        return False
    newcomer, own = (characteristics.size(game, each) for each in pair)
    return newcomer[0] > own[0] or newcomer[1] > own[1]


@VERBS.add("evolve")
@implements("2026-08-07", "702.100b")
def evolves(game: Game, item: StackItem, effect: Effect) -> None:
    for creature in selectors.permanents(game, item, "self"):
        put = counters.putting(item, creature, "+1/+1", 1)
        happening.perform(game, [replace(put, tags=(*put.tags, "evolve"))])


@KEYWORDS.add("exploit")
@implements("2026-08-07", "702.110a")
def exploit(game: Game, ability: Ability) -> list[Ability]:
    sacrifice = Effect("exploit", Pick(_YOUR_CREATURE, 1, topic="sacrifice"))
    return whenever(ENTERS, Effect("may", then=(sacrifice,)))


@VERBS.add("exploit")
@implements("2026-08-07", "702.110b")
def exploits(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    how = ("sacrifice", "exploit") if game.exists(item.source) else ("sacrifice",)
    chosen = selectors.permanents(game, item, effect.subject)
    return object_effects.move(game, item, chosen, "graveyard", *how)


@KEYWORDS.add("fabricate")
@implements("2026-08-07", "702.123a", "702.123b")
def fabricate(game: Game, ability: Ability) -> list[Ability]:
    servo = Face("Servo", types=("artifact", "creature"), subtypes=("servo",), size=(1, 1))
    servos = (Effect("token", amount=ability.amount, token=servo),)
    choice = Effect("may", then=(replace(COUNTER, amount=ability.amount),), otherwise=servos)
    return whenever(ENTERS, Effect("if", condition=STILL_HERE, then=(choice,), otherwise=servos))


@KEYWORDS.add("graft")
@implements("2026-08-07", "702.58a", "702.58b")
def graft(game: Game, ability: Ability) -> list[Ability]:
    enters = replace(ENTERS, subject=Filter((CREATURE, ANOTHER)))
    move = Effect("may", then=(Effect("move_counters", amount=1, what="+1/+1", to="that"),))
    has_one = Count("counters", "self", "+1/+1")
    return [enters_with(ability.amount, "+1/+1"), *whenever(enters, move, condition=has_one)]


@KEYWORDS.add("champion")
@implements("2026-08-07", "702.72a", "702.72b", "702.72c", "607.2k")
def champion(game: Game, ability: Ability) -> list[Ability]:
    """The tag on its exile is how another ability knows that a permanent is championed."""
    other = Pick(Filter((YOURS, ANOTHER), among=ability.about), 1)
    exile = Effect("move", other, words=("champion",), zone="exile")
    exiled = Filter((Quality("put-there"),), ("exile",))
    back = Effect("put_onto_battlefield", exiled, player=Related("owner", "affected"))
    return [
        *whenever(ENTERS, Effect("may", cost=(exile,), otherwise=(Effect("sacrifice"),))),
        *whenever(replace(DIES, zone=""), back),
    ]


@KEYWORDS.add("backup")
@implements("2026-08-07", "702.165a", "702.165b", "702.165c", "702.165d")
def backup(game: Game, ability: Ability) -> list[Ability]:
    """The keyword holds the effect that grants what is printed below it, so nothing alters that."""
    target = Pick(Filter((CREATURE,)), 1, targeted=True)
    put = replace(COUNTER, subject=target, amount=ability.amount)
    another = Filter((ANOTHER,), among=target)
    grants = (replace(grant, subject=another, until="end-of-turn") for grant in ability.effects)
    return whenever(ENTERS, put, *grants)


@KEYWORDS.add("ravenous")
@implements("2026-08-07", "702.156a")
def ravenous(game: Game, ability: Ability) -> list[Ability]:
    is_large = Count("at-least", parts=(Count("X"), 5))
    draw = whenever(ENTERS, Effect("draw", "you"), condition=is_large)
    return [enters_with(Count("X"), "+1/+1"), *draw]


@KEYWORDS.add("tribute")
@implements("2026-08-07", "702.104a")
def tribute(game: Game, ability: Ability) -> list[Ability]:
    ask = Ability("spell", (Effect("ask_tribute", amount=ability.amount),))
    return [static(Effect("as_enters", when=ENTERS, abilities=(ask,)))]


@VERBS.add("ask_tribute")
def ask_tribute(game: Game, item: StackItem, effect: Effect) -> None:
    opponent = choosers.pick(
        game, item.controller, "player", order.opponents(game, item.controller)
    )
    tribute = Effect("come_in_with", amount=effect.amount, what="+1/+1")
    if not (isinstance(opponent, Player) and costs.can_pay(game, item, [tribute])):
        return
    if game.choose(opponent, "may", ["yes", "no"]) == "yes":
        links.remember(game, item, "tribute", "yes")
        effects.apply(game, item, tribute)


@COUNTS.add("tribute-unpaid")
@implements("2026-08-07", "702.104b")
def tribute_was_not_paid(game: Game, item: StackItem, count: Count) -> bool:
    return item.source is not None and "tribute" not in item.source.chosen
