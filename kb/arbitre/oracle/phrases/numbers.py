"""Numbers and amounts."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import (
    Amount,
    Count,
    Filter,
    Pattern,
    Pick,
    Quality,
    Selector,
    parts_of,
)
from arbitre.engine.model.type_words import COLORS
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, listing, literal, matching, one_of
from arbitre.oracle.meanings import OPPONENTS, THAT_MUCH, X, is_player, is_several, times
from arbitre.oracle.phrases.nouns import Noun

_SPELT = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
)
for value, word in [*enumerate(_SPELT.split()), (20, "twenty"), (30, "thirty"), (1, "a|an")]:
    c.number.means(word, value)
c.number.means("x", X)
c.number.means("that many|much", THAT_MUCH)
c.number.means("twice x", times(2, X))
c.number.phrase(one_of(map(str, range(1000))))(int)
c.amount.phrase(c.number)(lambda number: number if number != THAT_MUCH else None)
c.amount.phrase("twice", c.amount)(lambda half: times(2, half))
c.amount.phrase(c.number, "times", c.amount)(times)
c.mana.phrase(matching(r"\{([\dxcs]+|[\dwubrgc](/[wubrgp])*)\}").at_least(1))(
    lambda symbols: "".join(symbols).upper()
)
c.counter_kind.phrase(matching(r"[+-]\d/[+-]\d"))(str)
measure = one_of(["power", "toughness"]) | literal("mana value").result("mana-value")
rounding = after("[,] rounded", one_of(["up", "down"])).map(lambda way: f"half-{way}")
_sign = literal("plus").result(1) | literal("minus").result(-1)
further = (_sign.bind(lambda sign: c.amount.map(lambda more: times(sign, more)))).optional(0)
"""`plus 1`"""


def plus(one: Amount, other: Amount) -> Amount:
    return one if other == 0 else Count("sum", parts=(one, other))


c.amount.phrase("the [total] number of", c.each_of, further)(plus)
c.amount.phrase(c.number, _sign, c.amount)(lambda one, sign, other: plus(one, times(sign, other)))
c.amount.phrase("half", c.amount, rounding)(lambda whole, kind: Count(kind, parts=(whole,)))


@c.each_of.phrase(c.noun)
def objects(noun: Noun) -> Amount | None:
    """A hand or a library has a size even if its cards are not listed."""
    found = noun.filter
    if found.zones in (("hand",), ("library",)) and len(found.qualities) == 2:
        card, owner = found.qualities
        if card.kind == "token" and owner.kind == "owner":
            return Count(found.zones[0], owner.of)
    kinds = {each.kind for each in parts_of(found) if isinstance(each, Quality)}
    if "declared" in kinds and "controller" not in kinds:
        # The creatures that attacked this turn include those that have since died.
        return None
    if "controller" not in kinds and (arrivals := _arrivals(found)):
        return arrivals
    return Count("number", found) if found.zones or found.among else None


def _arrivals(found: Filter) -> Count | None:
    """The Elves that entered this turn include those that have since left."""
    match found.qualities:
        case (*kinds, Quality(amount=Count("happened", events=(Pattern("move") as event,)) as all)):
            return replace(all, events=(replace(event, subject=Filter(tuple(kinds))),))
    return None


@c.each_of.phrase(c.counter_kind.optional(""), "counter(s) on", c.party)
def counters(kind: str, whom: Selector) -> Amount:
    return Count("counters", whom, kind)


c.each_of.phrase(c.counter_kind.optional(""), "counter(s) removed this way")(
    lambda kind: Count("that-much", "?done:remove_counters")
)
c.each_of.means("experience counter(s) you have", Count("counters", "you", "experience"))
c.each_of.means("opponent(s) you have", Count("number", OPPONENTS))
c.each_of.means("creature(s) in your party", Count("party", "you"))
for _words, _kind in {
    "card type(s)": "type",
    "basic land type(s)": "basic-land-type",
    "color(s)": "color",
    "[different] mana value(s)": "mana-value",
    "different power(s)": "power",
}.items():
    c.each_of.phrase(f"{_words} among", c.noun)(
        lambda noun, kind=_kind: Count("different", noun.filter, kind) if objects(noun) else None
    )


c.each_of.phrase(c.noun, "with different", literal("names|powers"))(
    lambda noun, kind: Count("different", noun.filter, kind[:-1]) if objects(noun) else None
)
c.each_of.phrase(c.counter_kind.optional(""), "counters among", c.noun)(
    lambda kind, noun: counters(kind, noun.filter)
)


def _one(whom: Selector) -> bool:
    return not is_several(whom) and not (isinstance(whom, Pick) and not whom.targeted)


@c.amount.phrase(c.whose, measure, further)
def size(whom: Selector, which: str, more: Amount = 0) -> Amount | None:
    return plus(Count(which, whom), more) if _one(whom) and not is_player(whom) else None


c.amount.phrase("the", measure, "of", c.party)(lambda which, whom: size(whom, which))
c.amount.phrase("the total", measure, "of", c.party)(
    lambda which, whom: Count(which, whom) if whom != Filter(zones=()) else None
)


@c.amount.phrase("the greatest|highest", measure, "among", c.party)
def greatest(which: str, among: Selector) -> Amount:
    return Count("greatest", among, parts=(Count(which, "affected"),))


@c.amount.phrase(c.whose, "life total")
def life_total(whom: Selector) -> Amount | None:
    return Count("life", whom) if _one(whom) else None


@c.amount.phrase("your devotion to", listing(one_of(COLORS.values())))
def devotion(colors: list[str]) -> Amount:
    return Count("devotion", "you", " ".join(colors))


for _words, _verb in (("life lost", "lose_life"), ("damage dealt", "damage")):
    _done = Count("that-much", f"?done:{_verb}")
    c.amount.means(f"the [total] [amount of] {_words} this way", _done)
c.each_of.means("1 life lost this way", Count("that-much", "?done:lose_life"))


@c.comparison.phrase(c.number, "or", one_of(["less", "fewer", "greater", "more"]))
def or_beyond(bound: Amount, way: str) -> tuple[str, Amount]:
    return "at-most" if way in ("less", "fewer") else "at-least", bound


for _words, _kind in {
    "less|fewer than": "less",
    "greater|more than": "greater",
    "less than or equal to": "at-most",
    "equal to or less than": "at-most",
    "greater than or equal to": "at-least",
    "equal to or greater than": "at-least",
    "at least": "at-least",
    "equal to": "exactly",
    "exactly": "exactly",
}.items():
    c.comparison.phrase(_words, c.amount)(lambda bound, kind=_kind: (kind, bound))


c.ability.means(
    "your devotion to each color and each combination of colors is increased by one .",
    (Ability("static", (Effect("more_devotion"),)),),
)
