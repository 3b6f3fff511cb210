"""Conditions on one object, such as `it's a land card`."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.model.abilities import Ability
from arbitre.engine.model.phrases import Condition, Count, Filter, Pick, Quality, Selector, Several
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import Category, after, listing, literal, one_of
from arbitre.oracle.meanings import is_one_of, is_player, is_several, negation
from arbitre.oracle.mentions import UNMOVED
from arbitre.oracle.phrases.conditions import Bound, amount_is, tested
from arbitre.oracle.phrases.nouns import Descriptor, Noun
from arbitre.oracle.phrases.numbers import measure
from arbitre.oracle.phrases.restrictions import how_many_counters, shared, sharing, with_keyword

of_an_object = Category("what may be true of an object")
"""A `Filter`."""
_is = (
    literal("isn't|wasn't").result(False)
    | literal("is|'s|was not").result(False)
    | literal("is|'s|was").result(True)
)
_adjective = c.descriptor.map(lambda word: word if word.kind not in ("head", "other") else None)


@of_an_object.phrase(listing(_adjective, "or"))
def adjectives(words: list[Descriptor | None]) -> Filter | None:
    known = [Filter(word.qualities, ()) for word in words if word]
    return None if None in words else _any_of(known)


@of_an_object.phrase(listing(after("a|an", c.noun), "or"))
def nouns(found: list[Noun]) -> Filter | None:
    """It is what it is, wherever it is, unless the words name a place."""
    if any(each.filter.zones not in ((), ("battlefield",), ("stack",)) for each in found):
        return None
    return None if any(each.filter.among for each in found) else _any_of([e.filter for e in found])


def _any_of(found: list[Filter]) -> Filter:
    either = Quality("is", of=Several(tuple(replace(each, zones=()) for each in found)))
    return Filter((either,) if found[1:] else found[0].qualities, ())


of_an_object.means("[still] on the battlefield", Filter((UNMOVED,)))
of_an_object.means("in your graveyard", Filter((UNMOVED,), ("graveyard",)))


def is_single(whom: Selector) -> bool:
    is_chosen = isinstance(whom, Pick) and not whom.targeted
    return not (is_player(whom) or is_several(whom) or is_chosen)


@c.condition.phrase(c.party, _is, of_an_object)
def is_so(whom: Selector, is_true: bool, what: Filter) -> Condition | None:
    if not is_single(whom) or (what.zones and whom != "self"):
        return None
    holds = Count("number", replace(what, among=whom))
    return holds if is_true else negation(holds)


@c.condition.phrase(
    c.party, "has|had", how_many_counters, c.counter_kind.optional(""), "counter(s) on it"
)
def has_counters(whom: Selector, bound: Bound, kind: str) -> Condition | None:
    return tested(bound, Count("counters", whom, kind)) if is_single(whom) else None


@c.condition.phrase(c.party, literal("has|had") | literal("doesn't|didn't have"), c.keyword)
def has_keyword(whom: Selector, verb: str, keyword: Ability) -> Condition | None:
    having = with_keyword("without" if verb == "have" else "with", [keyword])
    return is_one_of(whom, having) if having and is_single(whom) else None


@c.condition.phrase(c.party, "has|had", measure, c.comparison)
def has_measure(whom: Selector, kind: str, bound: Bound) -> Condition | None:
    return amount_is(Count(kind, whom), bound) if is_single(whom) else None


@c.condition.phrase(c.party, "shares a", shared, "with", c.party)
def shares(it: Selector, what: str, other: Selector) -> Condition | None:
    alike = sharing(what, other)
    return is_one_of(it, alike) if alike and is_single(it) else None


c.condition.phrase("you control|controlled", c.party)(
    lambda it: (
        is_one_of(it, Filter((Quality("controller", of="you"),)))
        if isinstance(it, str) and is_single(it)
        else None
    )
)


@c.condition.phrase(c.whose, measure, "is", one_of(["greater", "less"]), "than", c.whose)
def compares_with(one: Selector, kind: str, way: str, other: Selector) -> Condition | None:
    """`that creature's power is greater than this creature's`"""
    is_sound = is_single(one) and is_single(other)
    return amount_is(Count(kind, one), (way, Count(kind, other))) if is_sound else None


c.condition.phrase(c.party, "has", one_of(["greater", "less"]), measure, "than", c.party)(
    lambda one, way, kind, other: compares_with(one, kind, way, other)
)
c.condition.phrase(c.party, "has the same", measure, "as", c.party)(
    lambda one, kind, other: compares_with(one, kind, "exactly", other)
)
