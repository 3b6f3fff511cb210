"""Replacement effects: `If ... would ..., ... instead`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from parsy import Parser, alt

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import (
    Amount,
    Condition,
    Count,
    Filter,
    Pattern,
    Pick,
    Quality,
    Result,
    Selector,
    Several,
    parts_of,
)
from arbitre.oracle import categories as c
from arbitre.oracle import pronouns
from arbitre.oracle.grammar import Category, after, listing, literal, one_of, sequence, slot
from arbitre.oracle.meanings import Effects, group, is_player, swapped, times
from arbitre.oracle.parsers import peek
from arbitre.oracle.phrases.numbers import rounding

would = Category("what would happen")
"""A pattern."""
outcome = Category("what happens instead")
"""A function from the pattern to the effect, or to None."""
Outcome = Callable[[Pattern], Effect | None]
THAT_MUCH = Count("that-much")
_subject = listing(c.party, "or").map(lambda all: group(Several(tuple(all)) if all[1:] else all[0]))
"""`a player or a permanent`"""
_ANYWHERE = Filter(zones=())


@would.phrase(_subject, "would die")
def would_die(whom: Selector) -> Pattern:
    return Pattern("move", whom, origin="battlefield", zone="graveyard")


would.phrase(_subject, "would leave the battlefield")(
    lambda whom: Pattern("move", whom, origin="battlefield")
)
would.phrase(_subject, "would be destroyed")(lambda whom: Pattern("move", whom, tags=("destroy",)))
would.phrase(_subject, "would draw a card")(lambda who: Pattern("draw", who))
would.phrase(
    _subject,
    "would draw a card except the first one you|they draw in each of your|their draw steps",
)(
    lambda who: Pattern(
        "draw", who, condition=Count("not", parts=(Count("first-of-draw-step", "that"),))
    )
)
would.phrase(_subject, "would lose the game")(lambda who: Pattern("lose-game", who))
would.phrase(_subject, "would gain life")(lambda who: Pattern("gain-life", who))
would.phrase(_subject, "would enter [the battlefield] and it wasn't cast")(
    lambda whom: Pattern("move", whom, zone="battlefield", without=("was-cast",))
)


def _while(pattern: Pattern, condition: Condition | None) -> Pattern | None:
    if condition is None:
        return pattern
    own = swapped(condition, "?it", "that")
    return None if pattern.condition else replace(pattern, condition=own)


_event = sequence(would, after("while", c.condition).optional()).combine(_while).where(bool)
_graveyard = literal("a|its [owner 's] graveyard").result(()) | (
    c.whose << literal("graveyard")
).map(lambda who: (Quality("owner", of=group(who)),))


@would.phrase(
    literal("a card or token").result(_ANYWHERE) | _subject,
    "would be put into",
    _graveyard,
    literal("from anywhere|the [battlefield]"),
)
def would_be_buried(
    whom: Selector, owner: tuple[Quality, ...], origin: str | None
) -> Pattern | None:
    if isinstance(whom, Filter) and not origin and whom.zones:
        return None
    subject = Filter(owner, (), whom) if owner and whom != "self" else whom
    return Pattern("move", subject, origin="battlefield" if origin else "", zone="graveyard")


@would.phrase("an effect would create one or more tokens under", c.whose, "control")
def effect_would_create(who: Selector) -> Pattern:
    return Pattern("create", group(who), tags=("effect",))


would.phrase("one or more tokens would be created under", c.whose, "control")(
    lambda who: Pattern("create", group(who))
)
would.phrase("one or more tokens would be created")(lambda: Pattern("create"))
would.phrase("you would create one or more tokens")(lambda: Pattern("create", "you"))
_counters = c.counter_kind.optional("") << literal("counters")
would.phrase("one or more", _counters, "would be put on", _subject)(
    lambda kind, whom: Pattern("counters", whom, what=kind)
)
would.phrase("an effect would put one or more", _counters, "on", _subject)(
    lambda kind, whom: Pattern("counters", whom, what=kind, tags=("effect",))
)
would.phrase(_subject, "would put one or more", _counters, "on", _subject)(
    lambda who, kind, whom: Pattern("counters", whom, who, what=kind) if is_player(who) else None
)


def changing_amount(new: Amount, *kinds: str) -> Outcome:
    return lambda old: Effect("change_amount", amount=new, when=old) if old.kind in kinds else None


multiple = literal("twice|double").result(2) | literal("triple|three [times]").result(3)
more = after("plus", c.number) | after("minus", c.number).map(lambda count: times(-1, count))


def new_amount(unit: Parser) -> Parser:
    """`twice that much life`, `that much life plus 1`, `that many plus one counters`."""
    that_much = literal("that much|many")
    added = (that_much >> unit >> more) | (that_much >> more << unit)
    product = (multiple << that_much << unit).map(lambda factor: times(factor, THAT_MUCH))
    return product | added.map(lambda count: Count("sum", parts=(THAT_MUCH, count)))


outcome.phrase("you gain", new_amount(literal("life")), "instead")(
    lambda new: changing_amount(new, "gain-life")
)
outcome.means("that player gains no life instead", changing_amount(0, "gain-life"))
outcome.phrase(
    "[it creates] [create]", new_amount(literal("of those tokens")), "[are created] instead"
)(lambda new: changing_amount(new, "create"))
outcome.phrase(
    "[it puts] [put]",
    new_amount(literal("[of] [each of] [those] [kinds of]") >> _counters),
    "[are put] on it|that [creature|permanent] [or player] instead",
)(lambda new: changing_amount(new, "counters"))


outcome.phrase(
    "they put half that many of each of those kinds of counters",
    "on that permanent or player instead",
    rounding,
)(lambda half: changing_amount(Count(half, parts=(THAT_MUCH,)), "counters"))


def with_instructions(
    verb: str, pattern: Pattern, effects: Effects, place: int, **details: Any
) -> Effect | None:
    """The instructions speak of the event, as a triggered ability's do."""
    own = pronouns.settle(Ability("triggered", effects, when=(pattern,)), -place * 20)
    if own is None or any(isinstance(part, Pick) and part.targeted for part in parts_of(effects)):
        return None
    abilities = (Ability("spell", own.effects),) if effects else ()
    return Effect(verb, when=pattern, abilities=abilities, **details)


_it = "it|that|~|this [card|creature|permanent|spell]"
_ZONES = {
    f"exile {_it}": ("exile", ()),
    f"return {_it} to its owner 's hand": ("hand", ()),
    f"put {_it} on top of its owner 's library": ("library", ()),
    f"put {_it} on the bottom of its owner 's library": ("library", ("bottom",)),
    "that card is revealed and put on the bottom of that player 's library": (
        "library",
        ("bottom",),
    ),
    "[reveal ~|it and] shuffle it into its owner 's library": ("library", ("shuffle",)),
}


def changing_zone(zone: str, how: tuple[str, ...]) -> Outcome:
    return lambda old: (
        Effect("change_zone", words=how, zone=zone, when=old) if old.kind == "move" else None
    )


for words, (zone, how) in _ZONES.items():
    outcome.means(f"instead {words}", changing_zone(zone, how))
    outcome.means(f"{words} instead [of putting it anywhere else]", changing_zone(zone, how))
_SKIPS = "[you] [that player] skip(s) that draw"


@outcome.phrase(f"[instead] {_SKIPS} [instead]", slot, after("and", c.sentence).optional(()))
def skip_the_draw(place: int, more: Effects) -> Outcome:
    return lambda old: (
        with_instructions("instead", old, more, place) if old.kind == "draw" else None
    )


@outcome.phrase(
    literal(f"instead exile {_it} and") | literal(f"exile {_it} instead and"), slot, c.sentence
)
def exile_and(_: str, place: int, more: Effects) -> Outcome:
    return lambda old: (
        with_instructions("change_zone", old, more, place, zone="exile")
        if old.kind == "move"
        else None
    )


@outcome.phrase(f"[instead] exile {_it} with a|an", c.counter_kind, "counter on it [instead]", slot)
def exile_with_a_counter(kind: str, place: int) -> Outcome:
    return exile_and("", place, (Effect("put_counters", "that", 1, kind),))


outcome.means(
    "regenerate it", lambda old: Effect("regenerate", when=old) if "destroy" in old.tags else None
)
_instead = after("instead", c.sentence) | (c.sentence << literal("instead"))
_zone_change = alt(*(literal(f"[instead] {words} [instead]") for words in _ZONES))


@outcome.phrase(peek(_zone_change).should_fail("a change of zone"), slot, _instead)
def do_instead(_: object, place: int, effects: Effects) -> Outcome:
    first = effects[0]
    words = ("may",) * (first.verb == "may")
    if first.verb == "may":
        if first.player != "you" or first.otherwise or effects[1:]:
            return lambda old: None
        effects = first.then
    # What happens to an object on its way out of a zone is only modelled as a change of zone.
    return lambda old: (
        None
        if old.kind == "move"
        else with_instructions("instead", old, effects, place, words=words)
    )


_if_discarded = after(". if the player discards a card this way ,", c.sentence)
_if_not = after(". if the player doesn't discard a card this way ,", c.sentence)


@outcome.phrase(slot, _instead, _if_discarded, _if_not)
def discard_instead(place: int, first: Effects, then: Effects, other: Effects) -> Outcome | None:
    if [each.verb for each in first] != ["discard"]:
        return None
    attempt = Effect("may", player=first[0].player, words=("must",), cost=first, then=then)
    return lambda old: (
        with_instructions("instead", old, (replace(attempt, otherwise=other),), place)
        if old.kind == "draw"
        else None
    )


def _is_own_way_out(pattern: Pattern) -> bool:
    return (
        pattern.subject == "self"
        and pattern.kind == "move"
        and not (pattern.origin or pattern.tags)
    )


@c.standing.phrase("if", _event, ",", outcome)
def replacement(pattern: Pattern, meaning: Outcome) -> Effects | None:
    effect = None if _is_own_way_out(pattern) else meaning(pattern)
    return (effect,) if effect else None


@c.ability.phrase("if", would, ",", outcome, ".")
def from_anywhere(pattern: Pattern, meaning: Outcome) -> tuple[Ability, ...] | None:
    effect = meaning(pattern) if _is_own_way_out(pattern) else None
    return (Ability("static", (effect,), zones=()),) if effect else None


@c.clause.phrase(
    literal("if").result(()) | literal("the next time").result(("once",)),
    would,
    "this turn ,",
    outcome,
)
def this_turn(once: tuple[str, ...], pattern: Pattern, meaning: Outcome) -> Effects | None:
    effect = meaning(pattern)
    return (replace(effect, until="end-of-turn", words=(*effect.words, *once)),) if effect else None


@c.rider.phrase(
    "if a",
    one_of(["creature", "permanent"]),
    "dealt damage this way would die this turn , exile it instead",
    slot,
)
def exile_the_damaged(noun: str, place: int) -> Callable[[Effects], Effects | None]:
    def change(so_far: Effects) -> Effects | None:
        *earlier, last = so_far
        dealt = replace(last, slot=last.slot or place)
        hurt = Filter((Quality("type", noun),) * (noun == "creature"), among=Result(dealt.slot))
        exile = Effect("change_zone", zone="exile", when=would_die(hurt), until="end-of-turn")
        return (*earlier, dealt, exile) if last.verb == "damage" else None

    return change


@c.rider.phrase(
    "if",
    literal("it").result("?it") | literal("that creature").result("?creature"),
    "would leave the battlefield , exile it instead of putting it anywhere else",
)
def never_leaves_otherwise(it: Selector) -> Callable[[Effects], Effects | None]:
    """It holds from now on, even if the sentence before was about a later time."""
    exile = Effect("change_zone", zone="exile", when=Pattern("move", it, origin="battlefield"))

    def change(so_far: Effects) -> Effects | None:
        place = len(so_far) - (so_far[-1].verb == "later")
        return (*so_far[:place], exile, *so_far[place:])

    return change


def tagging(verb: str, tag: str) -> Callable[[Effects], Effects | None]:
    """For a sentence that says more of the last instruction."""

    def change(so_far: Effects) -> Effects | None:
        *earlier, last = so_far
        return (*earlier, replace(last, words=(*last.words, tag))) if last.verb == verb else None

    return change


for _words in ("it|they", "[a] creature(s)|artifacts destroyed this way", "that creature"):
    c.rider.means(f"{_words} can't be regenerated", tagging("destroy", "no-regeneration"))
c.action.phrase("regenerate", c.party)(lambda whom: (Effect("regeneration_shield", whom),))
c.clause.phrase(c.party, "can't be regenerated this turn")(
    lambda whom: (Effect("no_regeneration", whom, until="end-of-turn"),)
)
c.change.means("can't gain life", (Effect("forbid", "doer", what="gain-life"),))
c.change.means("can't draw cards", (Effect("forbid", when=Pattern("draw", "doer")),))
c.change.means(
    "can't draw more than one card each turn",
    (Effect("forbid", when=Pattern("draw", "doer", condition=Count("cards-drawn", "that"))),),
)
c.standing.means(
    "your life total can't change",
    tuple(Effect("forbid", "you", what=what) for what in ("gain-life", "lose-life")),
)
