"""Continuous effects, which a static ability has or an instruction starts."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import (
    Amount,
    Condition,
    Pattern,
    Selector,
)
from arbitre.engine.rules.layers.operations import layer_of
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import (
    after,
    listing,
    matching,
)
from arbitre.oracle.meanings import (
    Effects,
    X,
    joined,
    swapped,
    times,
)
from arbitre.oracle.phrases.parties import parties

c.duration.means("until end of turn", ("end-of-turn", None))
c.duration.means("this turn", ("end-of-turn", None))
c.duration.means("until your next turn", ("your-next-turn", None))


def _signed(part: str) -> Amount:
    return times(-1 if part[0] == "-" else 1, X if part.endswith("x") else int(part.lstrip("+-")))


size_change = matching(r"[+-](\d+|x)/[+-](\d+|x)").map(
    lambda word: tuple(map(_signed, word.split("/")))
)
size = matching(r"(\d+|x)/(\d+|x)").map(lambda word: tuple(map(_signed, word.split("/"))))


@c.change.phrase("get(s) [an additional]", size_change, after("for each", c.each_of).optional(1))
def gets(change: tuple[Amount, ...], each: Amount) -> Effects:
    return (Effect("boost", "doer", size=tuple(times(part, each) for part in change)),)


@c.change.phrase("has|have|gain(s)", c.granted)
def gains(abilities: tuple[Ability, ...]) -> Effects:
    return (Effect("grant", "doer", abilities=abilities),)


@c.change.phrase("has|have base power and toughness", size)
def has_size(new: tuple[Amount, ...]) -> Effects:
    return (Effect("set_size", "doer", size=new),)


c.change.means("lose(s) all abilities", (Effect("lose_abilities", "doer"),))


@c.standing.phrase(parties, "[each]", listing(c.change))
def is_changed(whom: Selector, changes: list[Effects]) -> Effects:
    """What it does in several layers is one effect, on one set of objects."""
    layered = [each for each in joined(changes) if layer_of(each)]
    whole = [replace(layered[0], then=tuple(layered[1:]))] if layered else []
    return swapped((*whole, *(e for e in joined(changes) if not layer_of(e))), "doer", whom)


def lasting(effects: Effects, duration: tuple[str, Condition | None]) -> Effects:
    """A change may have had its own duration in the middle of its words."""
    until, condition = duration
    return tuple(replace(e, until=e.until or until, condition=condition) for e in effects)


c.clause.phrase(c.standing, c.duration.optional(("", None)))(lasting)
c.clause.phrase(c.duration, ",", listing(c.standing))(lambda time, all: lasting(joined(all), time))
c.standing.means(
    "you control enchanted creature|permanent|land|artifact", (Effect("gain_control", "attached"),)
)

c.change.means(
    "can't have counters put on it|them", (Effect("forbid", when=Pattern("counters", "doer")),)
)
