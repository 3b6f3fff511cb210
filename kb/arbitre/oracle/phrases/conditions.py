"""What follows `if`, `unless` or `as long as`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from arbitre.engine.model.abilities import Ability
from arbitre.engine.model.phrases import (
    Amount,
    Condition,
    Count,
    Filter,
    Pick,
    Quality,
    Selector,
    Several,
)
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import Category, after, listing, literal, one_of, sequence
from arbitre.oracle.meanings import (
    OPPONENTS,
    OTHER,
    compared,
    is_one_of,
    is_player,
    is_several,
    narrowed,
    negation,
    swapped,
)
from arbitre.oracle.mentions import UNMOVED
from arbitre.oracle.phrases.nouns import Descriptor, Noun
from arbitre.oracle.phrases.numbers import measure, objects
from arbitre.oracle.phrases.restrictions import (
    DEEDS,
    how_many_counters,
    shared,
    sharing,
    such_that,
    with_keyword,
)

Bound = tuple[str, Amount]
Some = tuple[Bound, Filter]
SOME = ("at-least", 1)
of_a_player = Category("what may be true of a player")
"""A condition on `doer`."""
of_an_object = Category("what may be true of an object")
"""A `Filter`."""
_bound = c.comparison | literal("no").result(("exactly", 0)) | literal("a|an").result(SOME)
_some = sequence(_bound, c.noun.map(lambda noun: noun.filter)) | after("another", c.noun).map(
    lambda noun: (SOME, narrowed(noun.filter, OTHER))
)
"""`two or more Islands`, as a comparison and a filter."""


def tested(bound: Bound, amount: Amount) -> Condition:
    return amount if tuple(bound) == SOME else compared(bound[0], amount, bound[1])


def together(kind: str, conditions: list[Condition]) -> Condition:
    return Count(kind, parts=tuple(conditions)) if conditions[1:] else conditions[0]


@c.condition.phrase(c.condition, one_of(["and", "or"]), "[if]", c.condition)
def both_or_either(one: Condition, joint: str, other: Condition) -> Condition:
    return together("all" if joint == "and" else "any", [one, other])


@c.condition.phrase(c.party, of_a_player)
def player_is_so(who: Selector, condition: Condition) -> Condition | None:
    """With `an opponent`, it is enough that it holds of one."""
    who = "?player" if who == "?them" else who
    if not is_player(who) or is_several(who):
        return None
    if isinstance(who, Pick) and not who.targeted:
        holds = Quality("holds", amount=swapped(condition, "doer", "affected"))
        return Count("number", narrowed(who.options, holds))
    return swapped(condition, "doer", who)


def _controlled(found: Filter, who: Selector = "doer") -> Count:
    return Count("number", narrowed(found, Quality("controller", of=who)))


def _controls(kind: str) -> Callable[[list[Some]], Condition]:
    return lambda found: together(kind, [tested(bound, _controlled(f)) for bound, f in found])


of_a_player.phrase("control(s)", listing(_some, "or"))(_controls("any"))
of_a_player.phrase("control(s)", listing(_some, "and"))(_controls("all"))
of_a_player.phrase("don't|doesn't control a|an", c.noun)(lambda n: negation(_controlled(n.filter)))
c.condition.phrase("your opponents control", _some)(
    lambda some: tested(some[0], _controlled(some[1], OPPONENTS))
)
c.condition.phrase("no opponent controls a|an", c.noun)(
    lambda noun: negation(_controlled(noun.filter, OPPONENTS))
)
c.restriction.phrase("who", of_a_player)(lambda so: such_that(swapped(so, "doer", "affected")))


@of_a_player.phrase("control(s)", c.comparison, c.noun, "with different", literal("names|powers"))
def controls_different(bound: Bound, noun: Noun, kind: str) -> Condition:
    return tested(bound, replace(_controlled(noun.filter), kind="different", word=kind[:-1]))


c.condition.phrase("you control|controlled", c.party)(
    lambda it: (
        is_one_of(it, Filter((Quality("controller", of="you"),)))
        if isinstance(it, str) and _is_one(it)
        else None
    )
)
c.condition.phrase(c.noun, "have total", measure, c.comparison)(
    lambda noun, kind, bound: tested(bound, Count(kind, noun.filter))
)


@c.condition.phrase(c.party, "shares a", shared, "with", c.party)
def shares(it: Selector, what: str, other: Selector) -> Condition | None:
    alike = sharing(what, other)
    return is_one_of(it, alike) if alike and _is_one(it) else None


c.condition.means("your library has no cards in it", negation(Count("library", "you")))
_more = literal("more").result("greater") | literal("fewer|less").result("less")
_held = literal("life") | literal("card(s) in [your|their] hand")
"""It gives the kind of `Count`."""


@of_a_player.phrase("control(s)", _more, c.noun, "than you [do]")
def controls_more(way: str, noun: Noun) -> Condition:
    return compared(way, _controlled(noun.filter), _controlled(noun.filter, "you"))


of_a_player.phrase("has|have", _bound, _held)(
    lambda bound, kind: tested(bound, Count(kind, "doer"))
)
of_a_player.phrase("has|have", _more, _held, "than you [do]")(
    lambda way, kind: compared(way, Count(kind, "doer"), Count(kind, "you"))
)
of_a_player.phrase("has|have", _bound, "poison counter(s)")(
    lambda bound: tested(bound, Count("poison", "doer"))
)
of_a_player.means("is|are poisoned", Count("poisoned", "doer"))


@of_a_player.phrase("has|have", _some)
def has_cards(some: Some) -> Condition | None:
    bound, found = some
    if found.zones != ("graveyard",):
        return None
    return tested(bound, Count("number", swapped(found, "?player", "doer")))


c.condition.phrase("you have", c.comparison, "opponents")(
    lambda n: tested(n, Count("number", OPPONENTS))
)
c.condition.means("you have a full party", Count("full-party", "you"))
c.condition.means("you descended this turn", Count("descents", "you"))
c.condition.phrase("there", literal("'s|is|are"), _bound, c.each_of)(
    lambda _, n, count: tested(n, count)
)


@c.condition.phrase(_some, "is|are", c.restriction)
def are_there(some: Some, place: Filter) -> Condition | None:
    found = Filter((*some[1].qualities, *place.qualities), place.zones, place.among)
    count = objects(Noun(found, True)) if place.zones else None
    return count and tested(some[0], count)


for _words, _verbs in DEEDS.items():
    c.condition.phrase(_some, f"is|are|was|were {_words} this way")(
        lambda some, verbs=_verbs: tested(
            some[0], Count("number", Filter(some[1].qualities, (), f"?done:{verbs}"))
        )
    )


@c.condition.phrase(c.amount, "is|was", c.comparison | c.number.map(lambda n: ("exactly", n)))
def amount_is(amount: Amount, bound: Bound) -> Condition:
    return compared(bound[0], amount, bound[1])


YOUR_TURN = is_one_of("active-player", Filter((Quality("is", of="you"),)))
c.condition.means("it 's your turn", YOUR_TURN)
c.condition.means("it 's not your turn", negation(YOUR_TURN))
c.condition.means("it isn't your turn", negation(YOUR_TURN))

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


def _is_one(whom: Selector) -> bool:
    is_chosen = isinstance(whom, Pick) and not whom.targeted
    return not (is_player(whom) or is_several(whom) or is_chosen)


@c.condition.phrase(c.party, _is, of_an_object)
def is_so(whom: Selector, is_true: bool, what: Filter) -> Condition | None:
    if not _is_one(whom) or (what.zones and whom != "self"):
        return None
    holds = Count("number", replace(what, among=whom))
    return holds if is_true else negation(holds)


@c.condition.phrase(
    c.party, "has|had", how_many_counters, c.counter_kind.optional(""), "counter(s) on it"
)
def has_counters(whom: Selector, bound: Bound, kind: str) -> Condition | None:
    return tested(bound, Count("counters", whom, kind)) if _is_one(whom) else None


@c.condition.phrase(c.party, literal("has|had") | literal("doesn't|didn't have"), c.keyword)
def has_keyword(whom: Selector, verb: str, keyword: Ability) -> Condition | None:
    having = with_keyword("without" if verb == "have" else "with", [keyword])
    return is_one_of(whom, having) if having and _is_one(whom) else None


@c.condition.phrase(c.party, "has|had", measure, c.comparison)
def has_measure(whom: Selector, kind: str, bound: Bound) -> Condition | None:
    return amount_is(Count(kind, whom), bound) if _is_one(whom) else None
