"""Kinds of counter, and taking them off or passing them on."""

from __future__ import annotations

from arbitre.engine.model.abilities import Ability, Effect, static
from arbitre.engine.model.phrases import Amount, Count, Pattern, Selector
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, literal, matching, one_of, sequence
from arbitre.oracle.meanings import Effects, group
from arbitre.oracle.parsers import peek
from arbitre.oracle.phrases.parties import parties

_WITH_A_MEANING = (
    "flying strike deathtouch decayed exalted haste hexproof indestructible lifelink menace reach "
    "shadow trample vigilance poison rad hone ticket"
)
"""The rules give these kinds an effect, so each is read only by the phrases for that effect."""
_NOT_KINDS = (
    "a an the all any each every no those these that this its their his her your of and or with "
    "may to then more fewer many much additional another other same different such x up least "
    "one two three four five six seven eight nine ten chosen first second third kind spell"
)
_NOT_A_PLAIN_KIND = frozenset(f"{_WITH_A_MEANING} {_NOT_KINDS}".split())
c.counter_kind.phrase(matching("[a-z]+"), peek(literal("counter(s)")))(
    lambda word, _: None if word in _NOT_A_PLAIN_KIND else word
)
_some = sequence(literal("all").result(None) | c.number, c.counter_kind.optional("")) << literal(
    "counter(s)"
)
Some = tuple[Amount | None, str]


@c.action.phrase("remove(s)", _some, "from [each of]", parties)
def remove(some: Some, whom: Selector) -> Effects:
    return (Effect("remove_counters", whom, *some),)


@c.action.phrase("move(s)", _some, "from", c.party, "onto", c.party)
def move(some: Some, giver: Selector, taker: Selector) -> Effects:
    return (Effect("move_counters", giver, *some, to=taker),)


@c.action.phrase("put its", c.counter_kind.optional(""), "counters on", c.party)
def put_its(kind: str, taker: Selector) -> Effects:
    return (Effect("put_its_counters", "?it", what=kind, to=taker),)


_ORDINALS = "second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"


@c.event.phrase(
    "when|whenever the",
    one_of(_ORDINALS.split()),
    c.counter_kind,
    "counter",
    after("is put on", c.party),
)
def nth_is_put(nth: str, kind: str, whom: Selector) -> tuple[Pattern, ...]:
    reached = Count("nth-counter", parts=(_ORDINALS.split().index(nth) + 2,))
    return (Pattern("counters", group(whom), what=kind, condition=reached),)


@c.ability.phrase(c.party, "can't have more than", c.number, c.counter_kind, "counters on it .")
def at_most(whom: Selector, most: Amount, kind: str) -> tuple[Ability, ...]:
    return (static(Effect("counter_limit", whom, most, kind)),)


def _banned(kind: str, whom: Selector = "doer") -> Effects:
    return (Effect("forbid", when=Pattern("counters", whom, what=kind)),)


_any_kind = (one_of(["poison"]) | c.counter_kind).optional("")
c.change.phrase("can't have", _any_kind, "counters put on it|them")(_banned)
c.change.phrase("can't get", _any_kind, "counters")(_banned)
c.standing.phrase("counters can't be put on", c.party)(lambda whom: _banned("", whom))
c.action.phrase("put those counters on", c.party)(lambda taker: put_its("", taker))
