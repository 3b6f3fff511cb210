"""Transforming, flipping, day and night, and turning face down or face up."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import (
    Amount,
    Count,
    Filter,
    Pattern,
    Pick,
    Quality,
    Related,
    Selector,
    parts_of,
)
from arbitre.engine.rules.layers.operations import OPERATIONS
from arbitre.oracle import categories as c
from arbitre.oracle import instructions
from arbitre.oracle.grammar import literal, one_of, present
from arbitre.oracle.meanings import Effects, compared, is_one_of, is_player
from arbitre.oracle.phrases.keywords import plain
from arbitre.oracle.phrases.moves import battlefield, place, under, with_counters
from arbitre.oracle.phrases.nouns import Descriptor, Noun
from arbitre.oracle.phrases.parties import parties
from arbitre.oracle.phrases.triggers import Patterns, occurs

_time = one_of(["day", "night"])
_MOST_CAST = Count("most-cast-last-turn")
_TRANSFORMS, _TURNED_UP = Pattern("transform", "doer"), Pattern("turn-up", "doer")


@c.action.phrase(literal("transform(s)|convert(s)"), parties)
def transform(verb: str, what: Selector) -> Effects | None:
    return None if is_player(what) else (Effect(verb.removesuffix("s"), what),)


_turned = literal("transformed|converted").result("transformed") | literal("face down").result(
    "face-down"
)


@place.phrase(
    "to|onto the battlefield",
    present("tapped and"),
    _turned,
    present("and tapped"),
    under.optional("doer"),
    with_counters.optional((None, "")),
)
def turned(
    early: bool, how: str, late: bool, who: Selector, counters: tuple[Amount, str]
) -> Effect:
    arrival = battlefield(early, who, late, counters)
    return replace(arrival, words=(*arrival.words, how))


_times = literal("twice").result(2) | (c.number << literal("times"))


@c.action.phrase("incubate(s)", c.number, _times.optional(1))
def incubate(count: Amount, times: Amount) -> Effects | None:
    once = (Effect("incubate", amount=count, player="doer"),)
    return (
        once * times if isinstance(times, int) and (times == 1 or isinstance(count, int)) else None
    )


instructions.CREATING.add("incubate")
c.action.phrase("flip", c.party)(
    lambda what: (Effect("flip_over", what),) if what in ("self", "?it") else None
)
c.change.means("can't transform", (Effect("forbid", when=_TRANSFORMS),))
c.descriptor.means("transformed", Descriptor("state", (Quality("transformed"),)))
c.happens.means("transform(s)", (_TRANSFORMS,))
# Only the face that is now up has the ability, so it is that face's name that is meant.
c.happens.means(
    "transform(s) into ~",
    (replace(_TRANSFORMS, condition=is_one_of("that", Filter((Quality("is", of="self"),)))),),
)


@c.happens.phrase("transform(s) into a|an", c.noun)
def transforms_into(noun: Noun) -> Patterns:
    return (replace(_TRANSFORMS, condition=is_one_of("that", noun.filter)),)


plain("daybound", "nightbound")
c.clause.phrase("it becomes", _time)(lambda time: (Effect("become_time", what=time),))
c.condition.phrase("it 's|is", _time)(lambda time: Count("time", word=time))
_NEITHER = Count(
    "not", parts=(Count("any", parts=tuple(Count("time", word=t) for t in ("day", "night"))),)
)
c.condition.means("it 's neither day nor night", _NEITHER)
c.condition.means("no spells were cast last turn", compared("exactly", _MOST_CAST, 0))
c.condition.means("a player cast two or more spells last turn", compared("at-least", _MOST_CAST, 2))
occurs.means("day becomes night", (Pattern("time", origin="day"),))
occurs.means("night becomes day", (Pattern("time", origin="night"),))
occurs.means(
    "day becomes night or night becomes day",
    (Pattern("time", origin="day"), Pattern("time", origin="night")),
)


@c.ability.phrase(
    "if it 's neither day nor night , it becomes day as", c.party, "enters [the battlefield] ."
)
def starts_the_day(whom: Selector) -> tuple[Ability, ...] | None:
    enters = Pattern("move", "self", zone="battlefield", condition=_NEITHER)
    dawn = Ability("spell", (Effect("become_time", what="day"),))
    effect = Effect("as_enters", when=enters, abilities=(dawn,))
    return (Ability("static", (effect,)),) if whom == "self" else None


c.descriptor.means("face-down", Descriptor("state", (Quality("face-down"),)))
c.descriptor.means("face-up", Descriptor("state", (Quality("face-down", negated=True),)))
c.happens.means("is|are turned face up", (_TURNED_UP,))
c.happens.means("manifest(s) dread", (Pattern("manifest-dread", "doer"),))
c.change.means("can't be turned face up", (Effect("forbid", when=_TURNED_UP),))
c.action.means("manifest(s) dread", (Effect("manifest_dread", player="doer"),))
instructions.CREATING.add("manifest_dread")


def _are_permanents(what: Selector) -> bool:
    """A card in exile can be face down too, which is another matter."""
    groups = (part for part in parts_of(what, ("qualities",)) if isinstance(part, Filter))
    return not is_player(what) and all(group.zones == ("battlefield",) for group in groups)


@c.action.phrase("turn(s)", parties, "face", one_of(["up", "down"]))
def turn(what: Selector, way: str) -> Effects | None:
    return (Effect(f"turn_{way}", what),) if _are_permanents(what) else None


@c.action.phrase(literal("manifest(s)|cloak(s)"), c.party)
def manifest(verb: str, cards: Selector) -> Effects | None:
    is_top = isinstance(cards, Related) and cards.kind == "top"
    is_chosen = isinstance(cards, Pick) and not _are_permanents(cards) and not is_player(cards)
    return (Effect(verb.removesuffix("s"), cards, player="doer"),) if is_top or is_chosen else None


_turns = literal("is turned face up").result("turn-up") | literal("transforms into ~").result(
    "transform"
)


@c.ability.phrase("as", c.party, _turns, ",", c.instructions)
def as_it_turns(whom: Selector, kind: str, effects: Effects) -> tuple[Ability, ...] | None:
    targets = any(isinstance(part, Pick) and part.targeted for part in parts_of(effects))
    ability = Ability("as-it-turns", effects, when=(Pattern(kind, "self"),))
    return (ability,) if whom == "self" and not targets else None


def is_misread(ability: Ability, effects: list[Effect]) -> bool:
    """What phrases can put together about a face-down permanent, but the engine would get wrong."""
    verbs = [each.verb for each in effects]
    turns_down = "turn_down" in verbs or any("face-down" in each.words for each in effects)
    # What it is said to be while face down ends when it is turned up, and can be copied.
    lists_more = turns_down and any(verb in OPERATIONS for verb in verbs)
    # Once revealed, it is asked about as its card is.
    asks_of_the_card = "turn_up" in verbs and ("reveal" in verbs or "look" in verbs)
    waits_in_vain = any(
        pattern.kind == "turn-up" and Quality("face-down") in parts_of(pattern.subject)
        for pattern in ability.when
    )
    return lists_more or asks_of_the_card or waits_in_vain
