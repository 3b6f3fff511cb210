"""Effects that prevent, redirect or change damage."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from parsy import fail, success

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Amount, Count, Filter, Pattern, Pick, Selector, Several
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, listing, literal, one_of, present, sequence, slot
from arbitre.oracle.meanings import Effects, group, mentions, times
from arbitre.oracle.phrases.nouns import Noun
from arbitre.oracle.phrases.replacing import (
    THAT_MUCH,
    Outcome,
    changing_amount,
    multiple,
    new_amount,
    outcome,
    tagging,
    with_instructions,
    would,
)

_kind = literal("combat").result({"tags": ("combat",)}) | literal("noncombat").result(
    {"without": ("combat",)}
)
_damage = _kind.optional({}) << literal("damage")
_ANY_SOURCE = Filter(zones=("battlefield", "stack", "command"))


def _of_your_choice(place: int, noun: Noun) -> Selector:
    """The source is chosen once, and must still be such a source when it deals the damage."""
    zones = noun.filter.zones or _ANY_SOURCE.zones
    return Filter(
        noun.filter.qualities, (), Pick(replace(noun.filter, zones=zones), place, topic="source")
    )


_source = sequence("a|an", slot, c.noun, "of your choice").combine(_of_your_choice) | c.party.map(
    group
)
_recipients = listing(c.party, "and|or").map(
    lambda all: group(Several(tuple(all)) if all[1:] else all[0])
)
_this_turn = present("this turn")


@would.phrase(_source, "would deal", _damage, after("to", _recipients).optional())
def would_deal(source: Selector, kind: dict[str, Any], whom: Selector | None) -> Pattern:
    return Pattern("damage", whom, source=source, **kind)


would.phrase(_damage, "would be dealt to", _recipients)(
    lambda kind, whom: Pattern("damage", whom, **kind)
)
_SAME = "[to it|you|them] [to that permanent|player|creature] [or player|permanent]"


@outcome.phrase(
    "[instead] it|that [source|creature|spell] deals",
    (multiple << literal("that [much] damage")).map(lambda factor: times(factor, THAT_MUCH))
    | new_amount(literal("damage")),
    f"{_SAME} [instead]",
)
def deals_another_amount(new: Amount) -> Outcome:
    return changing_amount(new, "damage")


_more = after("and", c.sentence) | after(".", c.sentence).bind(
    lambda effects: (
        success(effects)
        if mentions(effects, THAT_MUCH) or effects[0].verb == "remove_counters"
        else fail("more")
    )
)
c.amount.means("the [amount of] damage prevented this way", THAT_MUCH)
c.each_of.means("1 damage prevented this way", THAT_MUCH)


@outcome.phrase(
    "prevent", (c.number << literal("of")).optional(), "that damage", slot, _more.optional(())
)
def prevent_it(amount: Amount | None, place: int, more: Effects) -> Outcome:
    words = ("each-time",) * (amount is not None)
    return lambda old: (
        with_instructions("prevent", old, more, place, amount=amount, words=words)
        if old.kind == "damage"
        else None
    )


_how_much = literal("all").result(None) | after("the next", c.number)
_dealt = sequence(
    _how_much,
    _damage,
    "that would be dealt",
    _this_turn,
    after("to", _recipients).optional(),
    _this_turn,
    after("by", _source).optional(),
    _this_turn,
)


def _shield(verb: str, found: list[Any]) -> Effect:
    amount, kind, early, whom, middle, source, late = found
    until = "end-of-turn" if early or middle or late else ""
    return Effect(
        verb, amount=amount, when=Pattern("damage", whom, source=source, **kind), until=until
    )


_prevent = after("prevent", _dealt).map(lambda found: _shield("prevent", found))
_redirect = sequence(_dealt, "is dealt to", c.party, "instead").combine(
    lambda found, to: replace(_shield("redirect", found), to=to)
)
for shield in (_prevent, _redirect):
    c.standing.phrase(shield)(lambda effect: None if effect.until or effect.amount else (effect,))
    c.clause.phrase(shield)(lambda effect: (effect,) if effect.until else None)


@c.standing.phrase("prevent all", _damage, "that would be dealt to and dealt by", c.party)
def both_ways(kind: dict[str, Any], whom: Selector) -> Effects:
    patterns = (Pattern("damage", whom, **kind), Pattern("damage", source=whom, **kind))
    return tuple(Effect("prevent", when=pattern) for pattern in patterns)


@c.standing.phrase(
    "prevent all", _damage, "[that]", _source, "would deal", after("to", _recipients).optional()
)
def all_from(kind: dict[str, Any], source: Selector, whom: Selector | None) -> Effects:
    return (Effect("prevent", when=Pattern("damage", whom, source=source, **kind)),)


c.standing.phrase(_damage, "can't be prevented")(
    lambda kind: (Effect("unpreventable", when=Pattern("damage", **kind)),)
)
c.rider.means("the|this|that damage can't be prevented", tagging("damage", "unpreventable"))


@outcome.phrase("prevent half that damage , rounded", one_of(["up", "down"]))
def prevent_half(way: str) -> Outcome:
    return prevent_it(Count(f"half-{way}", parts=(THAT_MUCH,)), 0, ())


@outcome.phrase("prevent all but", c.number, "of that damage")
def prevent_all_but(left: Amount) -> Outcome:
    return prevent_it(Count("sum", parts=(THAT_MUCH, times(-1, left))), 0, ())


@outcome.phrase(
    literal("that damage is dealt") | literal("it|that [source|creature] deals that damage"),
    "to",
    c.party,
    "instead",
)
def redirect_it(_: str, to: Selector) -> Outcome:
    return lambda old: Effect("redirect", when=old, to=to) if old.kind == "damage" else None


_prevented = after("if damage is prevented this way ,", c.sentence) | sequence(
    "for each 1 damage prevented this way ,", c.sentence
).combine(
    lambda effects: (
        tuple(replace(each, amount=times(each.amount, THAT_MUCH)) for each in effects)
        if all(each.verb in ("token", "put_counters") for each in effects)
        else None
    )
)


@c.rider.phrase(slot, _prevented)
def after_preventing(place: int, more: Effects | None) -> Callable[[Effects], Effects | None]:
    def change(so_far: Effects) -> Effects | None:
        *earlier, last = so_far
        if not (more and last.verb == "prevent" and last.when) or last.abilities:
            return None
        found = with_instructions("prevent", last.when, more, place)
        if found is None:
            return None
        if_any = Effect("if", condition=THAT_MUCH, then=found.abilities[0].effects)
        return (*earlier, replace(last, abilities=(Ability("spell", (if_any,)),)))

    return change


@c.event.phrase("whenever damage that would be dealt to", c.party, "is prevented")
def is_prevented(whom: Selector) -> tuple[Pattern, ...]:
    return (Pattern("prevented", group(whom), once=True),)


@c.standing.phrase(_damage, "that would be dealt by", c.party, "can't be prevented")
def unpreventable_from(kind: dict[str, Any], source: Selector) -> Effects:
    return (Effect("unpreventable", when=Pattern("damage", source=source, **kind)),)
