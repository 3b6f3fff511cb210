"""Continuous effects, which a static ability has or an instruction starts."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import (
    Amount,
    Condition,
    Count,
    Filter,
    Pick,
    Quality,
    Selector,
    Several,
    parts_of,
    rewritten,
)
from arbitre.engine.model.type_words import SUBTYPES
from arbitre.engine.rules.events.timestamps import STATED
from arbitre.engine.rules.layers.operations import layer_of
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, listing, literal, matching, one_of, sequence
from arbitre.oracle.meanings import Effects, X, done_by, is_player, joined, swapped, times
from arbitre.oracle.phrases.parties import parties

Duration = tuple[str, Condition | None]
_OTHER = Quality("is", of="self", negated=True)
_PLAYERS_KEYWORDS = ("hexproof", "shroud", "protection")


def _signed(part: str) -> Amount:
    """An X that comes to less than zero counts as zero."""
    count = Count("not-negative", parts=(X,)) if part.endswith("x") else int(part.lstrip("+-"))
    return times(-1 if part[0] == "-" else 1, count)


size_change = matching(r"[+-](\d+|x)/[+-](\d+|x)").map(
    lambda word: tuple(map(_signed, word.split("/")))
)
size = matching(r"(\d+|x)/(\d+|x)").map(
    lambda word: tuple(X if part == "x" else int(part) for part in word.split("/"))
)


@c.change.phrase("get(s) [an additional]", size_change, after("for each", c.each_of).optional(1))
def gets(change: tuple[Amount, ...], each: Amount) -> Effects:
    return (Effect("boost", "doer", size=tuple(part and times(part, each) for part in change)),)


_more = after("and", size_change).bind(
    lambda change: after("for each", c.each_of).map(lambda each: gets(change, each))
)
_also = after("and each", c.each_of)


@c.change.phrase("get(s)", size_change, "for each", c.each_of, _more | _also)
def gets_twice(change: tuple[Amount, ...], each: Amount, second: Effects | Amount) -> Effects:
    return gets(change, each) + (second if isinstance(second, tuple) else gets(change, second))


_changes = (
    sequence(listing(c.change), after(", and it", c.change).times(0, 1)).map(joined).map(list)
)


@c.standing.phrase(parties, "[each|also]", _changes)
def is_changed(whom: Selector, changes: list[Effects]) -> Effects | None:
    """What it does in several layers is one effect, on one set of objects."""
    every = _merged(joined(changes))
    # In `has flying and loses all other abilities`, the loss comes first.
    layered = sorted(filter(layer_of, every), key=lambda each: each.verb != "lose_abilities")
    if layered and not _can_change(whom, layered):
        return None
    layered = [replace(each, size=of_each(whom, each.size)) for each in layered]
    if isinstance(whom, Pick) and any(_counts_others(each.size) for each in layered):
        return None
    whole = [replace(layered[0], then=tuple(layered[1:]))] if layered else []
    effects = (*whole, *(each for each in every if not layer_of(each)))
    return swapped(effects, "doer", whom) if is_player(whom) else done_by(whom, effects)


def _merged(effects: Effects) -> Effects:
    """`loses all other card types` belongs to the change of types before it."""
    only = [each for each in effects if each.verb == "lose_types" and each.words == ("only",)]
    if not (only and any(each.verb == "set_types" for each in effects)):
        return effects
    return tuple(
        replace(each, words=(*each.words, "only")) if each.verb == "set_types" else each
        for each in effects
        if each not in only
    )


def _can_change(whom: Selector, layered: list[Effect]) -> bool:
    verbs = [each.verb for each in layered]
    if ("copy" in verbs and verbs[1:]) or any(each.words == ("only",) for each in layered):
        return False
    groups = whom.parts if isinstance(whom, Several) else (whom,)
    if any(isinstance(each, Filter) and not (each.zones or each.among) for each in groups):
        return False
    given = (ability.keyword for each in layered for ability in each.abilities)
    return not any(map(is_player, groups)) or (
        verbs == ["grant"] and all(keyword in _PLAYERS_KEYWORDS for keyword in given)
    )


def _counts_others(amounts: object) -> bool:
    return _OTHER in parts_of(tuple(p for p in parts_of(amounts) if isinstance(p, Count)))


def of_each(whom: Selector, words: Any) -> Any:
    """In an amount or a condition, `it` and `other creature` speak of each subject in turn."""

    def other_creatures(part: Any) -> Any:
        if not isinstance(part, Filter):
            return part
        kinds = {quality.word for quality in part.qualities if quality.kind == "type"}
        if kinds.isdisjoint({"creature", *SUBTYPES["creature"]}):
            return part
        return swapped(part, _OTHER, replace(_OTHER, of="affected"))

    if whom == "self":
        return words
    is_group = isinstance(whom, Filter | Several) or (isinstance(whom, Pick) and whom.most != 1)
    words = swapped(words, "?it", "affected") if is_group else words
    return words if isinstance(whom, Pick) else rewritten(words, other_creatures)


def lasting(effects: Effects | None, duration: Duration) -> Effects | None:
    # On an instant, `this spell is red` is no instruction.
    if not effects or any(
        e.zone == STATED and e.subject == "self" and not duration[0] for e in effects
    ):
        return None
    # A change may have had its own duration in the middle of its words.
    until, condition = duration
    return tuple(replace(e, until=e.until or until, condition=condition) for e in effects)


c.clause.phrase(c.standing, c.duration.optional(("", None)))(lasting)
c.clause.phrase(c.duration, ",", listing(c.standing))(lambda time, all: lasting(joined(all), time))
c.action.phrase("have", c.standing, c.duration.optional(("", None)))(lasting)


@c.clause.phrase(parties, "[each] get(s)", size_change, c.duration, "for each", c.each_of)
def gets_for_each(
    whom: Selector, change: tuple[Amount, ...], time: Duration, each: Amount
) -> Effects | None:
    return lasting(is_changed(whom, [gets(change, each)]), time)


@c.clause.phrase(
    parties, "[each]", listing(c.change), c.duration, "[,] and", listing(c.change), c.duration
)
def twice_changed(
    whom: Selector, first: list[Effects], time: Duration, second: list[Effects], later: Duration
) -> Effects | None:
    if time == later:
        return lasting(is_changed(whom, first + second), time)
    one, other = lasting(is_changed(whom, first), time), lasting(is_changed(whom, second), later)
    return one and other and one + other


@c.action.phrase("switch", c.whose, "power and toughness", c.duration)
@c.action.phrase("switch the power and toughness of [each of]", c.party, c.duration)
def switch(whom: Selector, time: Duration) -> Effects | None:
    return lasting((Effect("switch_size", whom),), time)


_kind_of_word = (
    literal("color word").result("color")
    | literal("basic land type").result("land-type")
    | literal("creature type").result("creature-type")
)


@c.action.phrase(
    "change the text of",
    c.party,
    "by replacing all instances of",
    listing(after("one", _kind_of_word) << literal("with another"), "or"),
    c.duration.optional(("", None)),
    after(". the new creature type can't be", one_of(SUBTYPES["creature"])).optional(""),
)
def change_text(whom: Selector, kinds: list[str], time: Duration, barred: str) -> Effects | None:
    return lasting((Effect("change_word", whom, what=barred, words=tuple(kinds)),), time)


c.standing.means(
    "you control enchanted creature|permanent|land|artifact|enchantment|equipment",
    (Effect("gain_control", "attached"),),
)


@c.clause.phrase(
    c.duration, ", [you] gain control of", c.party, after("and it", listing(c.change)).optional([])
)
def controls_for(time: Duration, whom: Selector, changes: list[Effects]) -> Effects | None:
    more = is_changed("?it", changes)
    return None if more is None else lasting((Effect("gain_control", whom), *more), time)
