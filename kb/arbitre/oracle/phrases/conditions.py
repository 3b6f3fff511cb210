"""What follows `if`, `unless` or `as long as`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from arbitre.engine.model.phrases import Amount, Condition, Count, Filter, Pick, Quality, Selector
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import Category, listing, literal, one_of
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
from arbitre.oracle.phrases.nouns import Noun, restricted
from arbitre.oracle.phrases.numbers import measure, objects
from arbitre.oracle.phrases.restrictions import DEEDS, such_that

Bound = tuple[str, Amount]
Some = tuple[Bound, Filter]
SOME = ("at-least", 1)
of_a_player = Category("what may be true of a player")
"""A condition on `doer`."""
_bound = c.comparison | literal("no").result(("exactly", 0)) | literal("a|an").result(SOME)
some_of = Category("so many of a noun")
"""`two or more Islands`, as a comparison and a filter."""
some_of.phrase(_bound, c.noun)(lambda bound, noun: (bound, noun.filter))
some_of.phrase("another", c.noun)(lambda noun: (SOME, narrowed(noun.filter, OTHER)))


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


of_a_player.phrase("control(s)", listing(some_of, "or"))(_controls("any"))
of_a_player.phrase("control(s)", listing(some_of, "and"))(_controls("all"))
of_a_player.phrase("don't|doesn't control a|an", c.noun)(lambda n: negation(_controlled(n.filter)))
c.condition.phrase("your opponents control", some_of)(
    lambda some: tested(some[0], _controlled(some[1], OPPONENTS))
)
c.condition.phrase("no opponent controls a|an", c.noun)(
    lambda noun: negation(_controlled(noun.filter, OPPONENTS))
)
c.restriction.phrase("who", of_a_player)(lambda so: such_that(swapped(so, "doer", "affected")))


@of_a_player.phrase("control(s)", c.comparison, c.noun, "with different", literal("names|powers"))
def controls_different(bound: Bound, noun: Noun, kind: str) -> Condition:
    return tested(bound, replace(_controlled(noun.filter), kind="different", word=kind[:-1]))


c.condition.phrase(c.noun, "have total", measure, c.comparison)(
    lambda noun, kind, bound: tested(bound, Count(kind, noun.filter))
)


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
c.condition.phrase("you have more", _held, "than each opponent")(
    lambda kind: compared(
        "greater",
        Count(kind, "you"),
        Count("greatest", OPPONENTS, parts=(Count(kind, "affected"),)),
    )
)
of_a_player.means("is|are poisoned", Count("poisoned", "doer"))


@of_a_player.phrase("has|have", some_of)
def has_cards(some: Some) -> Condition | None:
    bound, found = some
    is_there = found.zones in (("graveyard",), ("library",))
    count = objects(Noun(swapped(found, "?player", "doer"), True)) if is_there else None
    return count and tested(bound, count)


c.condition.phrase("you have", c.comparison, "opponents")(
    lambda n: tested(n, Count("number", OPPONENTS))
)
c.condition.means("you have a full party", Count("full-party", "you"))
c.condition.means("you descended this turn", Count("descents", "you"))
c.condition.phrase("there", literal("'s|is|are"), _bound, c.each_of)(
    lambda _, n, count: tested(n, count)
)


@c.condition.phrase(some_of, "is|are", c.restriction)
def are_there(some: Some, place: Filter) -> Condition | None:
    found = Filter((*some[1].qualities, *place.qualities), place.zones, place.among)
    count = objects(Noun(found, True)) if place.zones else None
    return count and tested(some[0], count)


for _words, _verbs in DEEDS.items():
    c.condition.phrase(some_of, f"is|are|was|were {_words} this way")(
        lambda some, verbs=_verbs: tested(
            some[0], Count("number", restricted(some[1], Filter((), (), f"?done:{verbs}")))
        )
    )


@c.condition.phrase(c.amount, "is|was", c.comparison | c.number.map(lambda n: ("exactly", n)))
def amount_is(amount: Amount, bound: Bound) -> Condition:
    return compared(bound[0], amount, bound[1])


YOUR_TURN = is_one_of("active-players", Filter((Quality("is", of="you"),)))
c.condition.means("it 's your turn", YOUR_TURN)
c.condition.means("it 's not your turn", negation(YOUR_TURN))
c.condition.means("it isn't your turn", negation(YOUR_TURN))
