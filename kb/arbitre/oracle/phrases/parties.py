"""The players and objects that a sentence speaks of."""

from __future__ import annotations

from arbitre.engine.model.phrases import (
    Amount,
    Filter,
    Pick,
    Quality,
    Related,
    Selector,
    Several,
)
from arbitre.engine.model.type_words import CARD_TYPES, SUBTYPES
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import (
    after,
    listing,
    literal,
    one_of,
    present,
    slot,
)
from arbitre.oracle.meanings import (
    ALL,
    OPPONENTS,
    PLAYERS,
    narrowed,
)
from arbitre.oracle.phrases.nouns import Noun

_OTHER = Quality("is", of="self", negated=True)
_DAMAGEABLE = (Filter((Quality("type", kind),)) for kind in ("creature", "planeswalker", "battle"))
ANY_TARGET = Several((PLAYERS, *_DAMAGEABLE))
_NOUNS = (*CARD_TYPES, "card", "permanent", "spell", "token", "source")
_OWN_NOUNS = (*_NOUNS, *SUBTYPES["artifact"], *SUBTYPES["enchantment"], "siege")

c.party.means("you", "you")
c.party.means("~", "self")
c.party.means("it", "?it")
c.party.means("them|they", "?them")
c.party.means("that player|opponent", "?player")
c.party.means("[the] defending player", "defending-player")
c.party.means("your opponents", OPPONENTS)
c.party.means("each other player", Filter((Quality("is", of="you", negated=True),), ("player",)))
c.party.phrase("this", one_of(_OWN_NOUNS))(lambda noun: "self")
c.party.phrase("that", one_of(_NOUNS))(lambda noun: f"?{noun}")
c.party.phrase("those", one_of(f"{noun}s" for noun in _NOUNS))(lambda noun: "?them")
c.party.phrase("enchanted|equipped", one_of(_NOUNS))(lambda noun: "attached")
c.party.phrase("any target", slot)(lambda place: Pick(ANY_TARGET, place, True))
c.party.phrase("each|all", c.noun)(lambda noun: noun.filter)
c.party.phrase(c.noun)(lambda noun: noun.filter if noun.is_plural else None)
c.party.phrase("its", one_of(["controller", "owner"]))(lambda kind: Related(kind, "?other"))

_how_many = (
    after("up to", c.number).map(lambda most: (0, most))
    | literal("any number of").result((0, ALL))
    | literal("one or two").result((1, 2))
    | c.number.map(lambda count: (count, count))
)


@c.party.phrase(_how_many.optional((1, 1)), present("another|other"), "target", slot, c.noun)
def target(count: tuple[Amount, Amount], is_other: bool, place: int, noun: Noun) -> Selector:
    return Pick(narrowed(noun.filter, *[_OTHER] * is_other), place, True, *count)


@c.party.phrase(_how_many, slot, c.noun)
def chosen(count: tuple[Amount, Amount], place: int, noun: Noun) -> Selector:
    return Pick(noun.filter, place, False, *count, by="doer")


@c.party.phrase("another", slot, c.noun)
def another(place: int, noun: Noun) -> Selector:
    return Pick(narrowed(noun.filter, _OTHER), place, by="doer")


@c.party.phrase("that", one_of(_NOUNS), "'s", one_of(["controller", "owner"]))
def player_of_that(noun: str, kind: str) -> Selector:
    return Related(kind, f"?{noun}")


@c.party.phrase("the top", c.number.optional(1), "card(s) of", c.whose, "library")
def top_cards(count: Amount, who: Selector) -> Selector:
    return Related("top", who, count)


c.whose.means("your", "you")
c.whose.means("its", "?it")
c.whose.means("their", "?player")
c.whose.phrase(c.party, "'s|'")(lambda whom: whom)

parties = listing(c.party).map(lambda found: Several(tuple(found)) if found[1:] else found[0])
"""`each creature and each player`"""
