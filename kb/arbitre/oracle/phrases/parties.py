"""The players and objects that a sentence speaks of."""

from __future__ import annotations

from dataclasses import replace
from functools import partial, reduce

from parsy import Parser

from arbitre.engine.model.phrases import (
    Amount,
    Count,
    Filter,
    Pick,
    Quality,
    Related,
    Selector,
    Several,
    parts_of,
)
from arbitre.engine.model.type_words import CARD_TYPES, SUBTYPES
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import (
    Category,
    after,
    listing,
    literal,
    one_of,
    present,
    sequence,
    slot,
)
from arbitre.oracle.meanings import (
    ALIKE,
    ALL,
    OPPONENTS,
    OTHER,
    PLAYERS,
    is_player,
    is_several,
    mentions,
    narrowed,
    swapped,
)
from arbitre.oracle.mentions import UNMOVED
from arbitre.oracle.parsers import not_before
from arbitre.oracle.phrases.nouns import TYPE_WORDS, Noun, plural, restricted

_DAMAGEABLE = (Filter((Quality("type", kind),)) for kind in ("creature", "planeswalker", "battle"))
ANY_TARGET = Several((PLAYERS, *_DAMAGEABLE))
_NOUNS = (*CARD_TYPES, "card", "permanent", "spell", "token", "source")
_OWN_NOUNS = (*_NOUNS, *SUBTYPES["artifact"], *SUBTYPES["enchantment"], "siege")
_PLURALS = {plural(noun): noun for noun in (*_NOUNS, *TYPE_WORDS)}


def _done_to(noun: str, verb: str) -> str:
    """In the plural it takes in what every such instruction did, not only the last."""
    return f"?all-done:{verb}" if noun in _PLURALS else f"?done:{verb}"


c.party.means("you", "you")
c.party.means("~|he|she|him|her", "self")
c.party.means("it", "?it")
c.party.means("them|they", "?them")
c.party.means("that|the player", "?player")
c.party.means("that opponent", "?player")
c.party.means("[the] defending player", "defending-player")
c.party.means("the player whose turn it is", "active-player")
c.party.means("your opponents", OPPONENTS)
c.party.means("that player 's opponents", Filter((Quality("opponent", of="?player"),), ("player",)))
c.party.means("that creature|permanent or player|planeswalker", "?recipient")
c.party.means("that player or planeswalker", "?recipient")
c.party.means(
    "that player or that planeswalker|permanent|creature 's controller",
    Related("controller", "?recipient"),
)
c.party.means("the rest|other", "?rest")
c.party.means("the rest of the [revealed] cards", "?rest")
c.party.phrase("this", one_of(_OWN_NOUNS))(lambda noun: "self")
c.party.phrase("that", one_of((*_NOUNS, *TYPE_WORDS)))(lambda noun: f"?{noun}")
c.party.phrase("that", one_of(CARD_TYPES), "card")(lambda noun: "?card")
c.party.phrase("the", one_of(("card", "creature", "token")))(lambda noun: f"?{noun}")
c.party.phrase("those", one_of(_PLURALS))(lambda noun: f"?them:{_PLURALS[noun]}")
c.party.phrase("the", one_of(("cards", "tokens")))(lambda noun: f"?them:{_PLURALS[noun]}")
c.party.phrase("enchanted|equipped", one_of((*_NOUNS, *TYPE_WORDS)))(lambda noun: "attached")
c.party.phrase("its", one_of(["controller", "owner"]))(lambda kind: Related(kind, "?other"))
c.party.phrase("each|all", c.noun)(lambda noun: noun.filter)
c.party.phrase("each of", c.party)(lambda whom: whom if is_several(whom) else None)
c.party.phrase(c.noun)(lambda noun: noun.filter if noun.is_plural or noun.is_either else None)
for _word, _verb in (("sacrificed", "sacrifice"), ("discarded", "discard")):
    c.party.phrase(f"the {_word}", one_of((*_NOUNS, *_PLURALS)))(
        lambda noun, verb=_verb: _done_to(noun, verb)
    )
c.party.means("the revealed card", "?done-to-one:reveal")
c.party.means("the milled card", "?done-to-one:mill")
c.party.means("the revealed cards", "?done:reveal")


@c.party.phrase("any", present("other"), "target", slot)
def any_target(is_other: bool, place: int) -> Selector:
    others = Filter((Quality("is", of=ANY_TARGET), OTHER), ("player", "battlefield"))
    return Pick(others if is_other else ANY_TARGET, place, True)


Bounds = tuple[Amount, Amount]
how_many = Category("how many are chosen")
"""The least and the most."""
how_many.phrase("up to", c.number)(lambda most: (0, most))
how_many.phrase(c.number)(lambda count: (count, count))
how_many.means("any number of", (0, ALL))
how_many.means("one or two", (1, 2))
_target = (present("another|other"), "target", slot, c.noun)


@c.party.phrase(how_many, *_target)
def target(count: Bounds, is_other: bool, place: int, noun: Noun) -> Selector | None:
    options = narrowed(noun.filter, *[OTHER] * is_other)
    options = swapped(options, ALIKE, replace(ALIKE, amount=place))
    # Two cards from `an opponent's graveyard` must be the same opponent's.
    is_unbound = count[1] != 1 and Quality("owner", of=OPPONENTS) in noun.filter.qualities
    return None if noun.is_two_kinds or is_unbound else Pick(options, place, True, *count)


c.party.phrase("one or more", *_target)(partial(target, (1, ALL)))
c.party.phrase("target", slot, c.noun)(partial(target, (1, 1), False))
c.party.phrase("another|other target", slot, c.noun)(partial(target, (1, 1), True))


@c.party.phrase(how_many, slot, c.noun, after("at random", c.restriction.many()).optional())
def chosen(
    count: Bounds, place: int, noun: Noun, by_chance: list[Filter] | None
) -> Selector | None:
    options = reduce(restricted, by_chance or (), noun.filter)
    pick = Pick(options, place, False, *count, "doer", "which" if by_chance is None else "random")
    return None if noun.is_two_kinds else pick


@c.party.phrase("another", slot, c.noun)
def another(place: int, noun: Noun) -> Selector | None:
    is_sound = not (noun.is_two_kinds or is_player(noun.filter))
    return Pick(narrowed(noun.filter, OTHER), place, by="doer") if is_sound else None


def from_the_pile(count: Bounds, place: int) -> Selector:
    return Pick(Filter((UNMOVED,), (), "?pile"), place, False, *count, by="doer")


c.party.phrase(how_many, slot, literal("[of] them") | literal("[of] those cards"))(
    lambda count, place, _: from_the_pile(count, place)
)


@c.party.phrase(c.party, "'s", one_of(["controller", "owner"]))
def player_of(what: Selector, kind: str) -> Selector | None:
    is_chosen = isinstance(what, Pick) and not what.targeted
    is_one = not (is_chosen or is_several(what) or is_player(what) or what == "?recipient")
    return Related(kind, what) if is_one else None


c.party.phrase("the", one_of(["controller", "owner"]), "of", c.party)(
    lambda kind, what: player_of(what, kind)
)
c.party.means("enchanted player|opponent", Related("controller", "attached"))
c.party.phrase("the chosen", one_of((*_NOUNS, "creatures", "cards", "permanents")))(
    lambda noun: _done_to(noun, "choose")
)


@c.party.phrase("the top", c.number.optional(1), "card(s) of", c.whose, "library")
def top_cards(count: Amount, who: Selector) -> Selector | None:
    return Related("top", who, count) if is_player(who) else None


@c.party.phrase(c.number, "card(s) from the top of", c.whose, "library")
def cards_from_the_top(count: Amount, who: Selector) -> Selector | None:
    return top_cards(count, who)


def whole_zones(who: Selector, zones: list[str]) -> Selector | None:
    """`your hand and graveyard`, for the cards that are there."""
    owned = Filter((Quality("owner", of=who),), tuple(z.removesuffix("s") for z in zones))
    is_chosen = isinstance(who, Pick) and not who.targeted
    return owned if is_player(who) and not is_chosen else None


c.whose.means("your", "you")
c.whose.means("its", "?it")
c.whose.means("his|her", "self")
c.whose.means("their", "?player")
c.whose.phrase(c.party, "'s|'")(lambda whom: whom)


def several(found: list[Selector]) -> Selector:
    return Several(tuple(found)) if found[1:] else found[0]


def _listed(found: list[Selector]) -> Selector | None:
    """In `red creatures and white creatures you control`, the last words may be true of both."""
    *earlier, last = found
    groups = [each.options if isinstance(each, Pick) else each for each in earlier]
    is_open = any(
        isinstance(group, Filter)
        and is_several(each)
        and group.zones == ("battlefield",)
        and not mentions(group, "controller")
        for each, group in zip(earlier, groups, strict=True)
    )
    counted = (
        e.of for e in parts_of(tuple(earlier)) if isinstance(e, Count) and e.kind == "number"
    )
    is_open |= any(not mentions(each, "controller") for each in counted)
    is_held = isinstance(last, Filter) and any(q.kind == "controller" for q in last.qualities)
    return None if is_open and is_held else several(found)


parties = Category("one party or several")
"""`each creature and each player`"""
parties.phrase(listing(c.party))(_listed)
_no_subject = c.party << not_before(c.action | c.behaviour | c.change)
_zones = sequence(c.whose, listing(literal("hand(s)|graveyard(s)"))).combine(whole_zones)
_zones |= literal("all graveyards").result(Filter(zones=("graveyard",)))


def _after_a_verb(first: Parser) -> Parser:
    more = sequence(after(",", _no_subject).many(), after("[,] and", _no_subject))
    rest = more.combine(lambda middle, last: [*middle, last]).optional([])
    found = sequence(first, rest).combine(lambda one, others: one and _listed([one, *others]))
    return found.where(bool)


recipients = _after_a_verb(c.party)
"""The same after a verb, where `and you gain 2 life` starts another clause."""
cards = _after_a_verb(_zones | c.party)
"""The same, or whole zones."""
