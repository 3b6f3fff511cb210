"""The costs of abilities."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import Count, Filter, Quality
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import literal, matching, one_of
from arbitre.oracle.meanings import Effects, X, done_by, joined, narrowed, times
from arbitre.oracle.phrases.numbers import rounding

c.cost_part.means("{t}", (Effect("tap_symbol"),))
c.cost_part.phrase("[pay]", c.mana)(lambda mana: (Effect("pay_mana", what=mana),))
c.cost_part.phrase("pay", c.number, "life")(lambda count: (Effect("pay_life", amount=count),))
c.cost_part.phrase("pay half your life", rounding)(
    lambda half: (Effect("pay_life", amount=Count(half, parts=(Count("life", "you"),))),)
)
c.cost.phrase(c.cost_part.sep_by(literal(","), min=1))(joined)
c.cost_part.means("{q}", (Effect("untap_symbol"),))


def _loyalty(symbol: str) -> Effects:
    change = times(-1, X) if symbol == "-x" else int(symbol)
    return (Effect("loyalty_symbol", amount=change),)


_symbol = matching(r"[+-]\d+|-x|0").map(_loyalty)
loyalty = (one_of("[") >> _symbol << one_of("]")) | _symbol
c.cost.phrase(loyalty)(lambda cost: cost)
COST_VERBS = {"discard", "sacrifice", "exile", "move", "put_counters", "remove_counters"}
COST_VERBS |= {"tap", "untap", "mill", "reveal", "blight", "forage", "collect_evidence"}
"""The instructions for which the engine can tell whether they can be paid."""


@c.cost_part.phrase(c.action)
def instruction(effects: Effects) -> Effects | None:
    """What is tapped or untapped as a cost must not be so already."""
    if any(each.verb not in COST_VERBS for each in effects):
        return None
    return done_by("you", tuple(map(_able, effects)))


def _able(part: Effect) -> Effect:
    if part.verb not in ("tap", "untap"):
        return part
    state = Quality("tapped", negated=part.verb == "tap")
    if isinstance(part.subject, str):
        return replace(part, subject=Filter((state,), among=part.subject))
    return replace(part, subject=narrowed(part.subject, state))


@c.cost_part.phrase(c.cost_part, "and", c.action)
def two_instructions(first: Effects, second: Effects) -> Effects | None:
    """`remove three quest counters from this and sacrifice it`"""
    more = instruction(second) if first[-1].verb == "remove_counters" else None
    return more and first + more
