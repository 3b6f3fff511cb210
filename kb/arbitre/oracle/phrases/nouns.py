"""Nouns, such as `nonblack creatures you control`."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from parsy import Parser, Result

from arbitre.engine.model.phrases import Filter, Quality, Several, parts_of
from arbitre.engine.model.type_words import (
    BASIC_LAND_TYPES,
    CARD_TYPES,
    COLORS,
    SUBTYPES,
    SUPERTYPES,
)
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import Category, after, literal, sequence
from arbitre.oracle.meanings import OPPONENTS, OTHER, joined
from arbitre.oracle.parsers import Words, peek


class Noun(NamedTuple):
    filter: Filter
    is_plural: bool
    is_either: bool = False
    """Like `Merfolk`, it may be plural without showing it."""
    is_two_kinds: bool = False
    """Like `creature and planeswalker`, which only `each` can take in the singular."""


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
_NAMING = ("type", "head", "both")
"""After one of these, an adjective starts something else, as in `creature tapped this way`."""
_IRREGULAR = {"mouse": "mice", "ox": "oxen", "fungus": "fungi", "octopus": "octopuses"}
_IRREGULAR |= {"cyclops": "cyclopes", "homunculus": "homunculi", "pegasus": "pegasi"}
_INVARIABLE = (
    "merfolk treefolk moonfolk kithkin eldrazi samurai myr kor kavu djinn efreet zubera fish "
    "jellyfish elk sheep equipment plains spacecraft astartes vedalken aetherborn"
)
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
for word in ("historic", "modified", "outlaw", "worthy"):
    adjective(word, "type" if word == "outlaw" else "term", Quality(word))
c.descriptor.means("outlaws", Descriptor("type", (Quality("outlaw"),), None, True))
c.descriptor.means("untapped", Descriptor("state", (Quality("tapped", negated=True),)))
c.descriptor.means("nontoken", Descriptor("non", (Quality("token", negated=True),)))
c.descriptor.means("other", Descriptor("other", (OTHER,)))


def _either(
    first: Descriptor, middle: list[Descriptor], joint: str, last: Descriptor
) -> Descriptor | None:
    """`artifact or enchantment`, `red or green`, `creature or player`."""
    words = [first, *middle, last]
    kinds = {"type" if word.kind == "head" else word.kind for word in words}
    if len(kinds) > 1 or kinds & {"non", "other"} or len({word.is_plural for word in words}) > 1:
        return None
    # `red and green` may mean either colour, or both.
    if any(word.zones == () for word in words) or (joint == "and" and "color" in kinds):
        return None
    if len(set(words)) < len(words):
        # In `legendary land or land with flying`, each has its own words.
        return None
    has_zones = any(word.zones for word in words)
    parts = [Filter(w.qualities, (w.zones or ("battlefield",)) if has_zones else ()) for w in words]
    zones = tuple(dict.fromkeys(zone for part in parts for zone in part.zones)) or None
    kind = "both" if joint == "and" and not last.is_plural else kinds.pop()
    return Descriptor(kind, (Quality("is", of=Several(tuple(parts))),), zones, last.is_plural)


_choice = sequence(
    c.descriptor,
    after(",", c.descriptor).many(),
    after("[,]", literal("and / or").result("or") | literal("or|and")),
    c.descriptor,
).combine(_either)


_first_word = _choice.where(bool) | c.descriptor
_after_an_adjective = after("[,]", _first_word)
_after_a_type = _first_word.where(lambda word: word.kind in _NAMING)


def _descriptors(text: Words, start: int) -> Result:
    """Up to the word that ends the noun. A comma may follow `nonblack` or `red`, but no type."""
    words, following = [], _first_word
    while (found := following(text, start)).status:
        word, start = found.value, found.index
        words.append(word)
        if word.is_plural or word.zones in ((), ("stack",), ("player",)):
            break
        following = _after_a_type if word.kind in ("type", "head") else _after_an_adjective
    return Result.success(start, words)


_words = Category("the words of a noun")
_words.phrase(peek(c.descriptor) >> Parser(_descriptors))(list)
_OF_OBJECTS = {"keyword", "shares", "name", "chosen", "controller", "owner", "targets"}
_OF_CREATURES = {"keyword", "power", "toughness"}


def _described(words: list[Descriptor]) -> Filter | None:
    if words[-1].kind not in _NAMING:
        return None
    for before, word in pairwise(words):
        # In `artifact creature or land`, nothing shows how far the first word reaches.
        if word.kind == "type" and word.qualities[0].kind == "is" and not _reaches(before, word):
            return None
    zones = next((w.zones for w in reversed(words) if w.zones is not None), ("battlefield",))
    return Filter(joined(word.qualities for word in words), zones)


def _reaches(before: Descriptor, choice: Descriptor) -> bool:
    """In `basic Plains or Island` the first word is true of both, in `basic land or Gate` not."""
    if before.qualities[0].word == "basic":
        named = {part.word for part in parts_of(choice.qualities) if isinstance(part, Quality)}
        return named - {""} <= set(BASIC_LAND_TYPES)
    is_about_one = before.qualities[0].word == "land" and "stack" in (choice.zones or ())
    return before.kind != "type" and not is_about_one


def restricted(found: Filter, more: Filter) -> Filter:
    """In `artifact or creature with flying`, only the creature needs flying."""
    *first, last = found.qualities or (OTHER,)
    kinds = {getattr(part, "kind", "") for part in parts_of(more.qualities)}
    if isinstance(last.of, Several) and kinds & _OF_CREATURES:
        *others, creature = last.of.parts
        if isinstance(creature, Filter) and creature.qualities == (Quality("type", "creature"),):
            either = Several((*others, restricted(creature, more)))
            return replace(found, qualities=(*first, replace(last, of=either)))
    # Damage moves nothing, and only the zone tells a player from a permanent.
    is_anywhere = more.among not in (None, "?done:damage") and found.zones != ("graveyard",)
    zones = more.zones if more.zones or is_anywhere else found.zones
    return Filter((*found.qualities, *more.qualities), zones, more.among or found.among)


@c.noun.phrase(_words, c.restriction.many())
def noun(words: list[Descriptor], restrictions: list[Filter]) -> Noun | None:
    if (found := _described(words)) is None:
        return None
    kinds = {each.kind for more in restrictions for each in more.qualities}
    if found.zones == ("player",) and not kinds.isdisjoint(_OF_OBJECTS):
        # In `who cast a spell this turn with flying`, the last words are not about the player.
        return None
    last = words[-1]
    is_either = any(each.word in _INVARIABLE.split() for each in last.qualities)
    is_two_kinds = any(word.kind == "both" for word in words) and not last.is_plural
    return Noun(reduce(restricted, restrictions, found), last.is_plural, is_either, is_two_kinds)


_or_a = literal("or [a|an]").result("") | literal("and / or")
"""`a creature card and/or a land card` is up to two cards, so it is not read here."""


@c.noun.phrase(_words, _or_a, _words, c.restriction.many())
def either_card(
    one: list[Descriptor], _: str, other: list[Descriptor], places: list[Filter]
) -> Noun | None:
    """`basic land card or Gate card in your graveyard`"""
    first, second = _described(one), _described(other)
    if first is None or second is None or one[-1] != other[-1] or one[-1].kind != "head":
        return None
    if first.zones == ("battlefield",) or any(not (each.zones or each.among) for each in places):
        return None
    either = Filter((*one[-1].qualities, Quality("is", of=Several((first, second)))), first.zones)
    return Noun(reduce(restricted, places, either), one[-1].is_plural)


@c.noun.phrase(_words, "and", _words, "your opponents control")
def of_two_kinds(one: list[Descriptor], other: list[Descriptor]) -> Noun | None:
    """In `creatures and nonbasic lands your opponents control`, the end is true of both."""
    first, second = _described(one), _described(other)
    if not (first and second and other[1:] and one[-1].is_plural and other[-1].is_plural):
        return None
    both = (Quality("is", of=Several((first, second))), Quality("controller", of=OPPONENTS))
    return Noun(Filter(both), True) if first.zones == second.zones == ("battlefield",) else None


_kind = Category("one type")
_kind.phrase(c.descriptor)(
    lambda word: word if word.kind == "type" and not word.is_plural else None
)


@c.noun.phrase(_kind, after(",", _kind).many(), "[,] or", _words, c.restriction.many())
def narrower_last(
    first: Descriptor, kinds: list[Descriptor], words: list[Descriptor], restrictions: list[Filter]
) -> Noun | None:
    """`artifact, enchantment, or nonbasic land an opponent controls`"""
    last = _described(words)
    if last is None or words[0].kind in _NAMING or words[-1].kind != "type":
        return None
    if words[-1].is_plural or any(
        q.kind != "controller" for e in restrictions for q in e.qualities
    ):
        return None
    either = Several((*(Filter(each.qualities) for each in (first, *kinds)), last))
    return Noun(reduce(restricted, restrictions, Filter((Quality("is", of=either),))), False)


def having(*qualities: Quality) -> Filter:
    """The meaning of a restriction that says nothing of zones."""
    return Filter(qualities, ())
