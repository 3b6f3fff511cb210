"""What players have done this turn, as a condition, an amount or a restriction."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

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
from arbitre.oracle.grammar import Category, listing, literal, one_of
from arbitre.oracle.meanings import compared, group, is_player, mentions, negation
from arbitre.oracle.phrases.nouns import Noun
from arbitre.oracle.phrases.past_events import (
    ANOTHER,
    ENTERED,
    Bound,
    enough,
    happened,
    how_dealt,
    of_any,
    some_of,
    such_that,
    total,
)

_did = Category("what a player has done")
"""A condition on that player, who is `affected`."""
_LIFE = {"gained": "gain-life", "lost": "lose-life"}
_PAST = {"cast": "cast", "discard": "discarded", "sacrifice": "sacrificed"}
_HAVE = "['ve|have|has]"
_how_much = c.comparison.optional(("at-least", 1))


def _spells(spells: Filter) -> Pattern | None:
    """In `a spell from your hand`, the zone is the one that it was cast from."""
    own = rewritten(
        spells, lambda part: Quality("own-spell", negated=True) if part == ANOTHER else part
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


# A card that is cycled is discarded too.
_verb = (
    literal("cycled or discarded")
    | literal("cast|discarded|sacrificed|created|drew|drawn")
    | literal("attacked with")
)


@_did.phrase(_HAVE, _verb, some_of)
def did_to_some(verb: str, some: tuple[Bound, Filter]) -> Condition | None:
    count = _deed(verb, some[1])
    return count and enough(some[0], count)


_did.phrase("haven't|hasn't", _verb, some_of)(
    lambda verb, some: (done := did_to_some(verb, some)) and Count("not", parts=(done,))
)
_did.phrase("didn't", literal("cast|discard|sacrifice"), some_of)(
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
    lambda verbs, bound: enough(bound, total(*(Pattern(_LIFE[v], "affected") for v in verbs)))
)
_did.phrase("was|were|has|have|'ve [been] dealt", _how_much, how_dealt, "damage")(
    lambda bound, how: enough(bound, total(Pattern("damage", "affected", tags=how)))
)
_did.phrase("had", some_of, "enter [the battlefield] under your|their control")(
    lambda some: enough(some[0], happened(replace(ENTERED, subject=some[1], player="affected")))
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
    return of_any(who, when) if is_player(who) else None


c.restriction.phrase("who", _did, "this turn")(such_that)


_doer = literal("you").result("you") | (literal("that player") | literal("they")).result("?player")


@c.each_of.phrase(c.noun, _doer, _HAVE, _verb, "this turn")
def each_done(noun: Noun, who: Selector, verb: str) -> Amount | None:
    count = _deed(verb, noun.filter)
    return count and of_any(who, count)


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
