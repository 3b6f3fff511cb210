"""Nouns, such as `nonblack creatures you control`."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from parsy import Parser, fail, generate, peek, seq, success

from arbitre.engine.model.abilities import Ability
from arbitre.engine.model.phrases import (
    Amount,
    Count,
    Filter,
    Quality,
    Selector,
    Several,
)
from arbitre.engine.model.type_words import CARD_TYPES, COLORS, SUBTYPES, SUPERTYPES
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import (
    after,
    literal,
    one_of,
)
from arbitre.oracle.meanings import (
    OPPONENTS,
    compared,
    group,
    is_player,
    joined,
)


class Noun(NamedTuple):
    filter: Filter
    is_plural: bool


class Descriptor(NamedTuple):
    """One word of a noun, or a choice between words of one kind."""

    kind: str
    """`head` names an object alone, and so may a `type`. Any other kind is an adjective's."""
    qualities: tuple[Quality, ...]
    zones: tuple[str, ...] | None = None
    is_plural: bool = False


_PERMANENT = (Quality("type", "instant", negated=True), Quality("type", "sorcery", negated=True))
_HEADS = {
    "permanent": (_PERMANENT, ("battlefield",)),
    "token": ((Quality("token"),), ("battlefield",)),
    "card": ((Quality("token", negated=True),), ()),
    "source": ((), ()),
    "spell": ((), ("stack",)),
    "player": ((), ("player",)),
    "opponent": (OPPONENTS.qualities, ("player",)),
}
_IRREGULAR = {"mouse": "mice", "ox": "oxen", "fungus": "fungi", "octopus": "octopuses"}
TYPE_WORDS = (*CARD_TYPES, *(word for words in SUBTYPES.values() for word in words))


def plural(word: str) -> str:
    for ending, new in (("f", "ves"), ("ly", "lies"), ("ry", "ries"), ("my", "mies")):
        if word.endswith(ending):
            return word.removesuffix(ending[-1]) + new.removeprefix(ending[:-1])
    return _IRREGULAR.get(word) or word + ("es" if word.endswith(("x", "ch", "s", "ero")) else "s")


def adjective(word: str, kind: str, quality: Quality) -> None:
    """Add a word that stands before a noun, with its opposite."""
    c.descriptor.means(word, Descriptor(kind, (quality,)))
    c.descriptor.means(
        f"non{word}|non-{word}", Descriptor("non", (replace(quality, negated=True),))
    )


for word, (qualities, zones) in _HEADS.items():
    c.descriptor.means(word, Descriptor("head", qualities, zones))
    c.descriptor.means(f"{word}s", Descriptor("head", qualities, zones, True))
for word in TYPE_WORDS:
    adjective(word, "type", Quality("type", word))
    c.descriptor.means(plural(word), Descriptor("type", (Quality("type", word),), None, True))
for word in SUPERTYPES:
    adjective(word, "supertype", Quality("type", word))
for word in (*COLORS.values(), "colorless", "multicolored", "monocolored"):
    adjective(word, "color", Quality("color", word))
for word in ("attacking", "blocking", "tapped"):
    adjective(word, "state", Quality(word))
c.descriptor.means("untapped", Descriptor("state", (Quality("tapped", negated=True),)))
c.descriptor.means("nontoken", Descriptor("non", (Quality("token", negated=True),)))
c.descriptor.means("other", Descriptor("other", (Quality("is", of="self", negated=True),)))


def _either(
    first: Descriptor, middle: list[Descriptor], joint: str, last: Descriptor
) -> Descriptor | None:
    """`artifact or enchantment`, `red or green`, `creature or player`."""
    words = [first, *middle, last]
    kinds = {"type" if word.kind == "head" else word.kind for word in words}
    if len(kinds) > 1 or kinds & {"non", "other"} or len({word.is_plural for word in words}) > 1:
        return None
    if any(word.zones == () for word in words):
        return None
    has_zones = any(word.zones for word in words)
    parts = [Filter(w.qualities, (w.zones or ("battlefield",)) if has_zones else ()) for w in words]
    zones = tuple(dict.fromkeys(zone for part in parts for zone in part.zones)) or None
    kind = "both" if joint == "and" and not last.is_plural else kinds.pop()
    return Descriptor(kind, (Quality("is", of=Several(tuple(parts))),), zones, last.is_plural)


_choice = seq(
    c.descriptor,
    after(",", c.descriptor).many(),
    after("[,]", literal("and / or").result("or") | literal("or|and")),
    c.descriptor,
).combine(_either)


def _descriptors() -> Generator[Parser, Any, list[Descriptor]]:
    """Up to the word that ends the noun. A comma may follow `nonblack` or `red`, but no type."""
    words: list[Descriptor] = []
    while not words or not (
        words[-1].is_plural or words[-1].zones in ((), ("stack",), ("player",))
    ):
        comma = "[,]" if words and words[-1].kind not in ("type", "head") else ""
        joined_word = _choice.bind(lambda word: success(word) if word else fail("a choice"))
        one = (
            (literal(comma) >> (joined_word | c.descriptor))
            if comma
            else joined_word | c.descriptor
        )
        if (word := (yield one.optional())) is None:
            break
        words.append(word)
    return words


@c.noun.phrase(peek(c.descriptor) >> generate(_descriptors), c.restriction.many())
def noun(words: list[Descriptor], restrictions: list[Filter]) -> Noun | None:
    if words[-1].kind not in ("type", "head"):
        return None
    last = words[-1]
    if any(word.kind == "both" for word in words) and not last.is_plural:
        return None
    for before, word in pairwise(words):
        # In `artifact creature or land`, nothing shows how far the first word reaches.
        if before.kind == word.kind == "type" and word.qualities[0].kind == "is":
            return None
    zones = next((w.zones for w in reversed(words) if w.zones is not None), ("battlefield",))
    found = Filter(joined(word.qualities for word in words), zones)
    for each in restrictions:
        qualities = (*found.qualities, *each.qualities)
        found = Filter(qualities, each.zones or found.zones, each.among or found.among)
    return Noun(found, last.is_plural)


def having(*qualities: Quality) -> Filter:
    """The meaning of a restriction that says nothing of zones."""
    return Filter(qualities, ())


c.restriction.means("you don't control", having(Quality("controller", of="you", negated=True)))
c.restriction.means("on the battlefield", Filter())
c.restriction.phrase(c.party, "control(s)")(
    lambda who: having(Quality("controller", of=group(who))) if is_player(who) else None
)
c.restriction.phrase(c.party, "own(s)")(
    lambda who: having(Quality("owner", of=group(who))) if is_player(who) else None
)


@c.restriction.phrase(one_of(["with", "without"]), c.keyword)
def with_keyword(word: str, keyword: Ability) -> Filter | None:
    is_plain = keyword == Ability("keyword", keyword=keyword.keyword)
    return (
        having(Quality("keyword", keyword.keyword, negated=word == "without")) if is_plain else None
    )


@c.restriction.phrase("with", one_of(["power", "toughness"]), c.comparison)
def with_size(which: str, bound: tuple[str, Amount]) -> Filter:
    return having(Quality("holds", amount=compared(bound[0], Count(which, "affected"), bound[1])))


@c.restriction.phrase("in|from", c.whose, literal("hand(s)|graveyard(s)|library"))
def in_zone(who: Selector, zone: str) -> Filter:
    return Filter((Quality("owner", of=group(who)),), (zone.removesuffix("s"),))


c.restriction.means("in|from [a|all] graveyard(s)", Filter(zones=("graveyard",)))
