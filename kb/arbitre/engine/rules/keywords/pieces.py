"""The pieces from which keywords are spelt out."""

from __future__ import annotations

from arbitre.engine.model.abilities import Ability, Effect, static
from arbitre.engine.model.phrases import (
    Amount,
    Condition,
    Count,
    Filter,
    Pattern,
    Pick,
    Quality,
    Selector,
)

YOURS = Quality("controller", of="you")
CREATURE = Quality("type", "creature")
YOUR_TURN = Count("number", Filter((Quality("is", of="you"),), (), "active-players"))
ANOTHER = Quality("is", of="self", negated=True)
UNTAPPED = Quality("tapped", negated=True)
PLAYERS = Filter(zones=("player",))
OPPONENTS = Filter((Quality("opponent"),), ("player",))
COUNTER = Effect("put_counters", amount=1, what="+1/+1")
ENTERS = Pattern("move", "self", zone="battlefield")
DIES = Pattern("move", "self", origin="battlefield", zone="graveyard")
IT_IS_CAST = Pattern("cast", "self")
CHOSEN = -1
"""The slot of what is chosen for a keyword's cost. Card text has none so low."""


def paid(name: str) -> Count:
    return Count("paid", "self", name)


def one(*qualities: Quality, zone: str = "battlefield", topic: str = "sacrifice") -> Pick:
    return Pick(Filter((*qualities, YOURS), (zone,)), CHOSEN, topic=topic)


def discard(what: Selector) -> Effect:
    return Effect("discard", what)


def on_the_stack(*effects: Effect, condition: Condition | None = None) -> Ability:
    return Ability("static", effects, condition=condition, zones=("stack",))


def optional_cost(name: str, cost: tuple[Effect, ...], how: str = "optional") -> Ability:
    return on_the_stack(Effect("additional_cost", what=name, cost=cost, words=(how,)))


def alternative(ability: Ability, condition: Condition | None = None) -> Ability:
    """A cost for wherever the card may be cast from."""
    way = Effect("may_cast", what=ability.keyword, cost=ability.cost, words=("instead",))
    return Ability("static", (way,), condition=condition, zones=())


def from_graveyard(name: str, cost: tuple[Effect, ...], how: str, *then: Effect) -> Ability:
    """`how` is `instead` for an alternative cost, and `too` for an additional one."""
    way = Effect("may_cast", what=name, cost=cost, words=("permits", how), then=then)
    return static(way, zones=("graveyard",))


def exiled_on_leaving(origin: str) -> tuple[Effect, ...]:
    leaving = (
        Pattern("move", "self", origin=origin, zone=z) for z in ("graveyard", "hand", "library")
    )
    return tuple(Effect("change_zone", zone="exile", when=pattern) for pattern in leaving)


def reduction(times: Amount) -> Ability:
    return on_the_stack(Effect("cost_less", what="{1}", amount=times, when=IT_IS_CAST))


def at_next(step: str, *effects: Effect, whose: Selector = PLAYERS) -> Effect:
    return Effect("later", abilities=tuple(whenever(Pattern("step", whose, what=step), *effects)))


def whenever(when: Pattern, *then: Effect, condition: Condition | None = None) -> list[Ability]:
    return [Ability("triggered", then, when=(when,), condition=condition)]


def gets(whom: Selector, power: Amount, toughness: Amount) -> Effect:
    return Effect("boost", whom, size=(power, toughness), until="end-of-turn")


def enters_with(amount: Amount | None, kind: str) -> Ability:
    return static(Effect("enter_with", amount=amount, what=kind, when=ENTERS))


def as_a_sorcery(cost: tuple[Effect, ...], *effects: Effect) -> list[Ability]:
    return [Ability("activated", effects, cost, zones=("graveyard",), limits=("sorcery",))]


def when_it_is_cast(effect: Effect, condition: Condition | None = None) -> Ability:
    return Ability("triggered", (effect,), (), (IT_IS_CAST,), condition, ("stack",))
