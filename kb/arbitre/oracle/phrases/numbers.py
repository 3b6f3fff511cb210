"""Numbers and amounts."""

from __future__ import annotations

from arbitre.engine.model.phrases import (
    Amount,
    Count,
    Selector,
)
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import (
    matching,
    one_of,
)
from arbitre.oracle.meanings import (
    X,
    times,
)
from arbitre.oracle.phrases.nouns import Noun

_SPELT = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
)
for value, word in [*enumerate(_SPELT.split()), (20, "twenty"), (1, "a|an")]:
    c.number.means(word, value)
c.number.means("x", X)
c.number.means("that many|much", Count("that-much"))
c.number.phrase(matching(r"\d{1,3}"))(int)
c.amount.phrase(matching(r"\d{1,3}"))(int)
c.amount.means("x", X)
c.amount.phrase("the number of", c.each_of)(lambda count: count)
c.amount.phrase("twice", c.amount)(lambda half: times(2, half))
c.mana.phrase(matching(r"\{([\dxcs]+|[\dwubrgc](/[wubrgp])*)\}").at_least(1))(
    lambda symbols: "".join(symbols).upper()
)
c.counter_kind.phrase(matching(r"[+-]\d/[+-]\d"))(str)


@c.each_of.phrase(c.noun)
def objects(noun: Noun) -> Amount | None:
    return Count("number", noun.filter) if noun.filter.zones else None


@c.each_of.phrase(c.counter_kind, "counter(s) on", c.party)
def counters(kind: str, whom: Selector) -> Amount:
    return Count("counters", whom, kind)


@c.amount.phrase(c.whose, one_of(["power", "toughness"]))
def size(whom: Selector, which: str) -> Amount:
    return Count(which, whom)


@c.amount.phrase(c.whose, "life total")
def life_total(whom: Selector) -> Amount:
    return Count("life", whom)


@c.comparison.phrase(c.number, "or", one_of(["less", "fewer", "greater", "more"]))
def or_beyond(bound: Amount, way: str) -> tuple[str, Amount]:
    return "at-most" if way in ("less", "fewer") else "at-least", bound
