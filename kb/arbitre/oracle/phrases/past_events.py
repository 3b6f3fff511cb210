"""What has happened to objects this turn, as a condition, an amount or a restriction."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.model.phrases import (
    Amount,
    Condition,
    Count,
    Filter,
    Pattern,
    Quality,
    Selector,
)
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import Category, after, listing, literal, sequence
from arbitre.oracle.meanings import OPPONENTS, compared, group, is_one_of, is_player, narrowed
from arbitre.oracle.phrases.nouns import Noun, having

Bound = tuple[str, Amount]
_befell = Category("what has happened to an object")
"""A pattern with no subject yet."""
ANOTHER = Quality("is", of="self", negated=True)


def happened(*events: Pattern) -> Count:
    return Count("happened", events=events)


def total(*events: Pattern) -> Count:
    return Count("happened", word="amount", events=events)


some_of = (
    sequence(c.comparison, c.noun)
    | sequence(literal("a|an").result(("at-least", 1)), c.noun)
    | sequence(literal("no").result(("at-most", 0)), c.noun)
).combine(lambda bound, noun: (bound, noun.filter)) | after("another", c.noun).map(
    lambda noun: (("at-least", 1), narrowed(noun.filter, ANOTHER))
)
"""How many, and of what."""


def enough(bound: Bound, count: Count) -> Condition:
    return compared(bound[0], count, bound[1])


_DIED = Pattern("move", origin="battlefield", zone="graveyard")
ENTERED = Pattern("move", zone="battlefield")
for _words, _pattern in {
    "died": _DIED,
    "left the battlefield": Pattern("move", origin="battlefield"),
    "entered [the battlefield]": ENTERED,
}.items():
    _befell.means(_words, _pattern)
    _befell.means(f"{_words} under your control", replace(_pattern, player="you"))
    _befell.means(f"{_words} under an opponent 's control", replace(_pattern, player=OPPONENTS))
_YOU_OWN = is_one_of("that", Filter((Quality("owner", of="you"),)))
_PUT = "[was|were] put into"
_befell.means(
    "you controlled left the battlefield", Pattern("move", player="you", origin="battlefield")
)
_befell.means("attacked", Pattern("attack"))
_befell.means("left your graveyard", Pattern("move", origin="graveyard", condition=_YOU_OWN))
_befell.means(f"{_PUT} [a] graveyard(s) from the battlefield", _DIED)
_befell.means(f"{_PUT} your graveyard from the battlefield", replace(_DIED, condition=_YOU_OWN))
_befell.means(
    f"{_PUT} your graveyard from anywhere", Pattern("move", zone="graveyard", condition=_YOU_OWN)
)


def _is_in_place(group: Filter, event: Pattern) -> bool:
    """A noun that means a permanent can't be what left a graveyard."""
    is_of_a_permanent = "battlefield" in (event.origin, event.zone) or event.kind == "attack"
    return group.zones == (("battlefield",) if is_of_a_permanent else ())


@c.condition.phrase(some_of, _befell, "this turn")
def befell_some(some: tuple[Bound, Filter], event: Pattern) -> Condition | None:
    count = happened(replace(event, subject=some[1]))
    return enough(some[0], count) if _is_in_place(some[1], event) else None


@c.each_of.phrase(c.noun, "[that]", _befell, "this turn")
def each_that(noun: Noun, event: Pattern) -> Amount | None:
    return (
        happened(replace(event, subject=noun.filter)) if _is_in_place(noun.filter, event) else None
    )


_of_one = Category("what one object has been through")
"""Patterns about `affected`."""
how_dealt = literal("combat").result(("combat",)).optional(())
_of_one.means("entered [the battlefield]", (replace(ENTERED, subject="affected"),))
_of_one.means(
    "entered [the battlefield] under your control",
    (replace(ENTERED, subject="affected", player="you"),),
)
_of_one.phrase("was|were dealt", how_dealt, "damage")(
    lambda how: (Pattern("damage", "affected", tags=how),)
)
_of_one.phrase("dealt", how_dealt, "damage", after("to", c.party).optional())(
    lambda how, whom: (Pattern("damage", whom and group(whom), source="affected", tags=how),)
)
_fought = listing(literal("attacked|blocked"), "or").map(
    lambda deeds: tuple(Pattern(deed[:-2], "affected") for deed in deeds)
)
_did_not = after("didn't", literal("attack|block")).map(lambda deed: (Pattern(deed, "affected"),))


def such_that(condition: Condition) -> Filter:
    return having(Quality("holds", amount=condition))


c.restriction.phrase("that", _of_one, "this turn")(lambda events: such_that(happened(*events)))
c.restriction.phrase("dealt damage by", c.party, "this turn")(
    lambda source: such_that(happened(Pattern("damage", "affected", source=group(source))))
)
c.restriction.phrase(
    "that was|were put there from", literal("the battlefield") | literal("anywhere"), "this turn"
)(lambda origin: having(Quality("put-there-from", origin.replace("anywhere", ""))))


def of_any(whom: Selector, condition: Condition) -> Count:
    """That it holds of at least one of them."""
    return Count("greatest", group(whom), parts=(condition,))


@c.condition.phrase(
    c.party,
    (_of_one | _fought).map(lambda events: happened(*events))
    | _did_not.map(lambda events: Count("not", parts=(happened(*events),))),
    "this turn",
)
def befell_one(whom: Selector, condition: Condition) -> Condition | None:
    return of_any(whom, condition) if isinstance(whom, str) and not is_player(whom) else None
