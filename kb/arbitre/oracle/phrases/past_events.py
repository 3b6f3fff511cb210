"""What has happened this turn, as a condition, an amount or a restriction."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from parsy import seq

from arbitre.engine.model.phrases import (
    Amount,
    Condition,
    Count,
    Filter,
    Pattern,
    Quality,
    Selector,
    rewritten,
)
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import Category, after, listing, literal, one_of
from arbitre.oracle.meanings import (
    OPPONENTS,
    compared,
    group,
    is_one_of,
    is_player,
    mentions,
    narrowed,
    negation,
)
from arbitre.oracle.phrases.nouns import Noun, having

Bound = tuple[str, Amount]
_befell = Category("what has happened to an object")
"""A pattern with no subject yet."""
_did = Category("what a player has done")
"""A condition on that player, who is `affected`."""
_ANOTHER = Quality("is", of="self", negated=True)
_LIFE = {"gained": "gain-life", "lost": "lose-life"}
_PAST = {"cast": "cast", "discard": "discarded", "sacrifice": "sacrificed"}
_HAVE = "['ve|have|has]"


def happened(*events: Pattern) -> Count:
    return Count("happened", events=events)


def total(*events: Pattern) -> Count:
    return Count("happened", word="amount", events=events)


_some = (
    seq(c.comparison, c.noun)
    | seq(literal("a|an").result(("at-least", 1)), c.noun)
    | seq(literal("no").result(("at-most", 0)), c.noun)
).combine(lambda bound, noun: (bound, noun.filter)) | after("another", c.noun).map(
    lambda noun: (("at-least", 1), narrowed(noun.filter, _ANOTHER))
)
"""How many, and of what."""
_how_much = c.comparison.optional(("at-least", 1))


def _enough(bound: Bound, count: Count) -> Condition:
    return compared(bound[0], count, bound[1])


_DIED = Pattern("move", origin="battlefield", zone="graveyard")
_ENTERED = Pattern("move", zone="battlefield")
for _words, _pattern in {
    "died": _DIED,
    "left the battlefield": Pattern("move", origin="battlefield"),
    "entered [the battlefield]": _ENTERED,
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


@c.condition.phrase(_some, _befell, "this turn")
def befell_some(some: tuple[Bound, Filter], event: Pattern) -> Condition | None:
    count = happened(replace(event, subject=some[1]))
    return _enough(some[0], count) if _is_in_place(some[1], event) else None


@c.each_of.phrase(c.noun, "[that]", _befell, "this turn")
def each_that(noun: Noun, event: Pattern) -> Amount | None:
    return (
        happened(replace(event, subject=noun.filter)) if _is_in_place(noun.filter, event) else None
    )


_of_one = Category("what one object has been through")
"""Patterns about `affected`."""
_how = literal("combat").result(("combat",)).optional(())
_of_one.means("entered [the battlefield]", (replace(_ENTERED, subject="affected"),))
_of_one.means(
    "entered [the battlefield] under your control",
    (replace(_ENTERED, subject="affected", player="you"),),
)
_of_one.phrase("was|were dealt", _how, "damage")(
    lambda how: (Pattern("damage", "affected", tags=how),)
)
_of_one.phrase("dealt", _how, "damage", after("to", c.party).optional())(
    lambda how, whom: (Pattern("damage", whom and group(whom), source="affected", tags=how),)
)
_fought = listing(literal("attacked|blocked"), "or").map(
    lambda deeds: tuple(Pattern(deed[:-2], "affected") for deed in deeds)
)
_did_not = after("didn't", literal("attack|block")).map(lambda deed: (Pattern(deed, "affected"),))


def _is_so(condition: Condition) -> Filter:
    return having(Quality("holds", amount=condition))


c.restriction.phrase("that", _of_one, "this turn")(lambda events: _is_so(happened(*events)))
c.restriction.phrase("dealt damage by", c.party, "this turn")(
    lambda source: _is_so(happened(Pattern("damage", "affected", source=group(source))))
)
c.restriction.phrase(
    "that was|were put there from", literal("the battlefield") | literal("anywhere"), "this turn"
)(lambda origin: having(Quality("put-there-from", origin.replace("anywhere", ""))))


def _of(whom: Selector, condition: Condition) -> Count:
    """That it holds of at least one of them."""
    return Count("greatest", group(whom), parts=(condition,))


@c.condition.phrase(
    c.party,
    (_of_one | _fought).map(lambda events: happened(*events))
    | _did_not.map(lambda events: Count("not", parts=(happened(*events),))),
    "this turn",
)
def befell_one(whom: Selector, condition: Condition) -> Condition | None:
    return _of(whom, condition) if isinstance(whom, str) and not is_player(whom) else None


def _spells(spells: Filter) -> Pattern | None:
    """In `a spell from your hand`, the zone is the one that it was cast from."""
    own = rewritten(
        spells, lambda part: Quality("own-spell", negated=True) if part == _ANOTHER else part
    )
    if spells.zones in (("stack",), ("hand",), ("graveyard",), ("exile",)):
        origin = spells.zones[0].replace("stack", "")
        return Pattern("cast", replace(own, zones=()), "affected", origin=origin)
    return None


def _as_it_attacked(what: Filter) -> Filter:
    """It was a creature then, whatever it is now."""
    return replace(
        what, qualities=tuple(q for q in what.qualities if q != Quality("type", "creature"))
    )


def _deed(verb: str, what: Filter) -> Count | None:
    """How many of these the player has cast, drawn and so on."""
    is_any_card = what == Filter((Quality("token", negated=True),), ())
    event = {
        "cast": _spells(what),
        "discarded": Pattern("move", what, "affected", origin="hand", tags=("discard",)),
        "sacrificed": Pattern("move", what, "affected", origin="battlefield", tags=("sacrifice",)),
        "with": Pattern("attack", _as_it_attacked(what), "affected"),
        "created": Pattern("move", what, "affected", origin="unmade", zone="battlefield"),
    }.get(verb)
    if verb in ("drew", "drawn"):
        return total(Pattern("draw", "affected")) if is_any_card else None
    return happened(event) if event else None


_verb = literal("cast|discarded|sacrificed|created|drew|drawn") | literal("attacked with")


@_did.phrase(_HAVE, _verb, _some)
def did_to_some(verb: str, some: tuple[Bound, Filter]) -> Condition | None:
    count = _deed(verb, some[1])
    return count and _enough(some[0], count)


_did.phrase("haven't|hasn't", _verb, _some)(
    lambda verb, some: (done := did_to_some(verb, some)) and Count("not", parts=(done,))
)
_did.phrase("didn't", literal("cast|discard|sacrifice"), _some)(
    lambda verb, some: (done := did_to_some(_PAST[verb], some)) and negation(done)
)
_did.phrase("didn't", literal("gain|lose"), "life")(
    lambda verb: negation(total(Pattern(f"{verb}-life", "affected")))
)
_PLAYED = happened(Pattern("move", player="affected", zone="battlefield", tags=("play",)))
_did.means(f"{_HAVE} played a land", _PLAYED)
_did.means("didn't play a land", negation(_PLAYED))
_did.means(f"{_HAVE} attacked", happened(Pattern("attack", player="affected")))
_did.means(
    "didn't attack [with a creature]",
    Count("not", parts=(happened(Pattern("attack", player="affected")),)),
)
_did.phrase(_HAVE, listing(one_of(_LIFE), "or"), _how_much, "life")(
    lambda verbs, bound: _enough(bound, total(*(Pattern(_LIFE[v], "affected") for v in verbs)))
)
_did.phrase("was|were|has|have|'ve [been] dealt", _how_much, _how, "damage")(
    lambda bound, how: _enough(bound, total(Pattern("damage", "affected", tags=how)))
)
_did.phrase("had", _some, "enter [the battlefield] under your|their control")(
    lambda some: _enough(some[0], happened(replace(_ENTERED, subject=some[1], player="affected")))
)


def _last_turn(part: Any) -> Any:
    return (
        replace(part, kind="happened-last-turn")
        if isinstance(part, Count) and part.events
        else part
    )


@c.condition.phrase(c.party, _did, literal("this|last"), "turn")
def player_did(who: Selector, condition: Condition, turn: str) -> Condition | None:
    if turn == "last" and mentions(condition, "cast"):
        return None
    when = rewritten(condition, _last_turn) if turn == "last" else condition
    return _of(who, when) if is_player(who) else None


c.restriction.phrase("who", _did, "this turn")(_is_so)


_doer = literal("you").result("you") | (literal("that player") | literal("they")).result("?player")


@c.each_of.phrase(c.noun, _doer, _HAVE, _verb, "this turn")
def each_done(noun: Noun, who: Selector, verb: str) -> Amount | None:
    count = _deed(verb, noun.filter)
    return count and _of(who, count)


@c.each_of.phrase(c.noun, "cast this turn")
def each_cast(noun: Noun) -> Amount | None:
    cast = _spells(noun.filter)
    return happened(replace(cast, player=None)) if cast else None


@c.each_of.phrase("1 life", c.party, _HAVE, one_of(_LIFE), "this turn")
@c.amount.phrase("the [total] [amount of] life", c.party, _HAVE, one_of(_LIFE), "this turn")
def life_changed(who: Selector, verb: str) -> Amount | None:
    return total(Pattern(_LIFE[verb], group(who))) if is_player(who) else None


@c.amount.phrase("the [total] [amount of] damage [already] dealt to", c.party, "[so far] this turn")
def damage_dealt(whom: Selector) -> Amount:
    return total(Pattern("damage", group(whom)))


_ORDINALS = ("first", "second", "third", "fourth")
_nth = listing(one_of(_ORDINALS), "or").map(
    lambda words: Count(
        "any",
        parts=tuple(
            compared("exactly", Count("times-resolved"), _ORDINALS.index(w) + 1) for w in words
        ),
    )
)
c.condition.phrase("this is the", _nth, "time this ability has resolved this turn")(lambda nth: nth)
c.condition.phrase("it 's the", _nth, "time [this ability has resolved this turn]")(lambda nth: nth)
