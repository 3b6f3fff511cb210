"""What follows a noun, such as `you control` or `with power 2 or less`."""

from __future__ import annotations

from arbitre.engine.model.abilities import Ability
from arbitre.engine.model.phrases import (
    Amount,
    Condition,
    Count,
    Filter,
    Quality,
    Related,
    Selector,
    Several,
)
from arbitre.engine.model.type_words import BASIC_LAND_TYPES
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import listing, literal, one_of, proper_name
from arbitre.oracle.meanings import ALIKE, OTHER, compared, group, is_player, mentions, swapped
from arbitre.oracle.mentions import UNMOVED
from arbitre.oracle.phrases.nouns import Descriptor, Noun, having
from arbitre.oracle.phrases.numbers import measure


def such_that(condition: Condition, is_false: bool = False) -> Filter:
    """The condition calls it `affected`."""
    return having(Quality("holds", amount=condition, negated=is_false))


_YOURS, _OWNED = Quality("controller", of="you"), Quality("owner", of="you")
_NOT_YOURS = Quality("controller", of="you", negated=True)
c.restriction.means("you don't control", having(_NOT_YOURS))
c.restriction.means("you don't own", having(Quality("owner", of="you", negated=True)))
c.restriction.means("you [both] own and control", having(_YOURS, _OWNED))
c.restriction.means("on the battlefield", Filter())
c.restriction.means("from a single graveyard", Filter((ALIKE,), ("graveyard",)))
c.restriction.means("controlled by the same player", having(ALIKE))
c.restriction.means("in exile", Filter(zones=("exile",)))
c.restriction.means("in|from [a|all] graveyard(s)", Filter(zones=("graveyard",)))


@c.restriction.phrase(c.party, literal("control(s)|own(s)"))
def held_by(who: Selector, verb: str) -> Filter | None:
    who = "?player" if who == "?them" else group(who)
    kind = "owner" if verb.startswith("own") else "controller"
    return having(Quality(kind, of=who)) if is_player(who) else None


@c.restriction.phrase("in|from", c.whose, listing(literal("hand(s)|graveyard(s)|library"), "or"))
def in_zone(who: Selector, zones: list[str]) -> Filter | None:
    found = Filter((Quality("owner", of=group(who)),), tuple(z.removesuffix("s") for z in zones))
    return found if is_player(who) else None


@c.restriction.phrase(one_of(["with", "without"]), listing(c.keyword, "or"))
def with_keyword(word: str, keywords: list[Ability]) -> Filter | None:
    if any(each != Ability("keyword", keyword=each.keyword) for each in keywords):
        return None
    qualities = [Quality("keyword", each.keyword, negated=word == "without") for each in keywords]
    if word == "without" or not qualities[1:]:
        return having(*qualities)
    return having(Quality("is", of=Several(tuple(map(having, qualities)))))


@c.restriction.phrase(
    "[each] with", listing(measure, "or"), c.comparison | c.number.map(lambda n: ("exactly", n))
)
def with_measure(kinds: list[str], bound: tuple[str, Amount]) -> Filter:
    """In `the cards in its controller's graveyard`, it is the one that is being described."""
    its, own = (Quality("owner", of=Related("controller", it)) for it in ("?other", "affected"))
    limit = swapped(bound[1], its, own)
    tests = tuple(compared(bound[0], Count(kind, "affected"), limit) for kind in kinds)
    return such_that(Count("any", parts=tests) if tests[1:] else tests[0])


@c.restriction.phrase("with the", one_of(["greatest", "least", "lowest"]), measure, "among", c.noun)
def with_extreme(way: str, kind: str, rivals: Noun) -> Filter:
    own = Count(kind, "affected")
    best = Count("greatest" if way == "greatest" else "least", rivals.filter, parts=(own,))
    is_best = Quality("holds", amount=compared("exactly", own, best))
    return having(Quality("is", of=rivals.filter), is_best)


c.restriction.phrase("with", one_of(["lesser", "greater"]), measure)(
    lambda way, kind: with_measure([kind], (way.replace("lesser", "less"), Count(kind, "?it")))
)
c.restriction.phrase("of that", one_of(["color", "type"]))(
    lambda kind: having(Quality("chosen", kind, "?done:choose_word"))
)
how_many_counters = (
    c.comparison | literal("no").result(("exactly", 0)) | literal("[a|an]").result(("at-least", 1))
)


@c.restriction.phrase(
    literal("with|without") | literal("that has|have"),
    how_many_counters,
    c.counter_kind.optional(""),
    "counter(s) on it|them",
)
def with_counters(word: str, bound: tuple[str, Amount], kind: str) -> Filter:
    test = compared(bound[0], Count("counters", "affected", kind), bound[1])
    return such_that(test, word == "without")


@c.restriction.phrase(
    "that", literal("'s|is|are|isn't|aren't"), "[a|an]", listing(c.descriptor, "or [a|an]")
)
def that_is(verb: str, words: list[Descriptor]) -> Filter | None:
    either = Several(tuple(having(*word.qualities) for word in words))
    is_sound = all(word.qualities and word.kind != "other" for word in words)
    return having(Quality("is", of=either, negated=verb.endswith("n't"))) if is_sound else None


c.restriction.means(
    "that 's|are one or more colors", having(Quality("color", "colorless", negated=True))
)
c.restriction.phrase("other than", c.party)(
    lambda whom: having(Quality("is", of=Several((group(whom),)), negated=True))
)
c.restriction.phrase("except for", listing(c.noun))(
    lambda kinds: having(Quality("is", of=Several(tuple(k.filter for k in kinds)), negated=True))
)
c.restriction.phrase("named", proper_name)(lambda name: having(Quality("name", name)))


def sharing(what: str, whom: Selector) -> Filter | None:
    """In `the same name as another card`, each one would be the other's `another`.

    To share with `each` of several is more than to share with one.
    """
    is_unclear = mentions(whom, OTHER) or isinstance(whom, Filter)
    return None if is_unclear else having(Quality("shares", what, group(whom)))


c.restriction.phrase("with the same name as", c.party)(lambda whom: sharing("name", whom))
shared = literal("color") | literal("creature type").result("creature-type") | literal("card type")
c.restriction.phrase("that share(s) a", shared, "with", c.party)(sharing)

c.restriction.means("from among them|those [cards]", Filter((UNMOVED,), (), "?pile"))
DEEDS = {
    "destroyed": "destroy",
    "exiled": "exile",
    "sacrificed": "sacrifice",
    "discarded": "discard",
    "milled": "mill",
    "revealed": "reveal",
    "tapped": "tap",
    "returned": "move|put_onto_battlefield",
    "countered": "counter",
    "dealt damage": "damage",
}
"""The verbs, by the words that recall them."""
for _words, _verbs in DEEDS.items():
    c.restriction.means(f"{_words} this way", Filter((), (), f"?done:{_verbs}"))
for _words in ("milled", "revealed"):
    _pile = Filter((UNMOVED,), (), f"?done:{DEEDS[_words]}")
    c.restriction.means(f"from among the {_words} cards", _pile)
    c.restriction.means(f"from among the cards {_words} this way", _pile)
c.restriction.means(
    "put into a|your|their graveyard this way",
    Filter((), ("graveyard",), "?done:mill|move"),
)
c.restriction.phrase("with mana cost", listing(c.mana, "or"))(
    lambda costs: having(Quality("mana-cost", " ".join(costs)))
)


c.restriction.means(
    "they exiled this way", Filter((Quality("owner", of="?player"),), (), "?done:exile")
)
_BASIC_TYPES = Several(tuple(having(Quality("type", each)) for each in BASIC_LAND_TYPES))
c.restriction.means("with a basic land type", having(Quality("is", of=_BASIC_TYPES)))
c.restriction.means("with that name", having(Quality("chosen", "name", "?done:choose_word")))
