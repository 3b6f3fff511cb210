"""Restrictions, requirements and permissions for attacking and blocking."""

from __future__ import annotations

from dataclasses import replace

from parsy import Parser

from arbitre.engine.model.abilities import Ability, Effect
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
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import Category, after, listing, literal, one_of, present
from arbitre.oracle.meanings import (
    ALL,
    Effects,
    compared,
    group,
    is_player,
    mentions,
    narrowed,
    swapped,
    times,
)
from arbitre.oracle.parsers import peek
from arbitre.oracle.phrases import changes
from arbitre.oracle.phrases.nouns import Noun
from arbitre.oracle.phrases.parties import parties

CREATURES = Filter((Quality("type", "creature"),))
c.duration.means("this combat", ("end-of-combat", None))
c.duration.means("until end of combat", ("end-of-combat", None))
_when = (
    literal("each combat this turn").result("end-of-turn")
    | literal("this turn").result("end-of-turn")
    | literal("this combat").result("end-of-combat")
    | literal("each combat").result("")
)
"""A duration in the middle of a phrase."""
_deeds = listing(literal("attack(s)|block(s)").map(lambda word: word.removesuffix("s")), "or")


def _any_of(parts: list[Selector]) -> Selector:
    return group(Several(tuple(parts)) if parts[1:] else parts[0])


_others = c.party.sep_by(literal("and / or") | literal("or"), min=1).map(_any_of)
"""Whom the deed is done to."""


def _not(whom: Selector) -> Filter:
    return Filter((Quality("is", of=whom, negated=True),), ())


def _rule(verb: str, deed: str, to: Selector | None = None, until: str = "") -> Effect:
    return Effect(verb, "doer", what=deed, to=to, until=until)


def _provided(condition: Condition, deed: str) -> Filter:
    """Tried on what would be attacked or blocked, which tells who the defending player is."""
    if deed == "attack":
        condition = swapped(condition, "defending-player", Related("defender", "affected"))
    for pronoun in ("?it", "?other"):
        condition = swapped(condition, pronoun, "each")
    return Filter((Quality("holds", amount=condition),), ())


@c.change.phrase("can't", _deeds)
def cannot(deeds: list[str]) -> Effects:
    return tuple(_rule("restrict", deed) for deed in deeds)


@c.change.phrase("can't", _deeds, one_of(["if", "unless"]), c.condition)
def cannot_unless(deeds: list[str], word: str, condition: Condition) -> Effects:
    bars = Count("not", parts=(condition,)) if word == "unless" else condition
    return tuple(_rule("restrict", deed, _provided(bars, deed)) for deed in deeds)


@c.change.phrase("can't", one_of(["attack", "block"]), _others, peek(present(".")))
def cannot_do_to(deed: str, whom: Selector, is_last: bool) -> Effects | None:
    if deed == "block" and (is_player(whom) or (whom == "?it" and is_last)):
        return None
    return (_rule("restrict", deed, whom),)


@c.ability.phrase(c.noun, "can't block it .")
def weaker_cannot_block_it(blockers: Noun) -> tuple[Ability, ...] | None:
    """`it` is the creature whose power the noun speaks of."""
    ban = Effect("restrict", blockers.filter, what="block", to="self")
    return (Ability("static", (ban,)),) if mentions(blockers.filter, "self") else None


@c.change.phrase("can't", _deeds, "alone")
def cannot_alone(deeds: list[str]) -> Effects:
    return tuple(_rule("not_alone", deed) for deed in deeds)


@c.change.phrase(
    "can't",
    one_of(["attack", "block"]),
    "unless at least",
    c.number,
    "other creatures",
    one_of(["attack", "block"]),
)
def cannot_without(deed: str, others: Amount, same: str) -> Effects | None:
    return (replace(_rule("not_alone", deed), amount=others),) if same == deed else None


c.change.means("can't be blocked", (_rule("restrict", "be-blocked"),))
c.change.phrase("can block only", _others)(lambda whom: (_rule("restrict", "block", _not(whom)),))
c.change.phrase("can't block or be blocked by", _others)(
    lambda whom: (_rule("restrict", "block", whom), _rule("restrict", "be-blocked", whom))
)


@c.change.phrase("can't be blocked", _when.optional(""), present("except"), "by", _others)
def cannot_be_blocked_by(until: str, is_exception: bool, whom: Selector) -> Effects:
    return (_rule("restrict", "be-blocked", _not(whom) if is_exception else whom, until),)


@c.change.phrase("can't be blocked by creatures with", one_of(["greater", "lesser"]), "power")
def by_power(way: str) -> Effects:
    powers = Count("power", "affected"), Count("power", "each")
    whom = Quality("holds", amount=compared("greater" if way == "greater" else "less", *powers))
    return (_rule("restrict", "be-blocked", Filter((whom,))),)


@c.change.phrase("can't be blocked", _when.optional(""), "except by", c.number, "or more creatures")
def by_at_least(until: str, least: Amount) -> Effects:
    return (replace(_rule("not_alone", "be-blocked", until=until), amount=least),)


@c.change.phrase("can't be blocked by more than", c.number, "creature(s) [each combat]")
def by_at_most(most: Amount) -> Effects:
    return (replace(_rule("at_most", "be-blocked"), amount=most),)


@c.standing.phrase(
    "no more than",
    c.number,
    "creature(s) can",
    one_of(["attack", "block"]),
    c.party.optional(),
    "each combat|turn",
)
def no_more_than(most: Amount, deed: str, whom: Selector | None) -> Effects:
    return (Effect("at_most", CREATURES, most, deed, to=whom),)


_EACH = "for each of those creatures"
_price = Category("what it costs to attack or block")
_price.phrase("unless its|their controller pays", c.mana, f"[{_EACH}]")(
    lambda mana: (Effect("pay_mana", what=mana),)
)
_price.phrase(
    "unless their controller pays", c.mana, "for each creature they control that 's attacking you"
)(lambda mana: (Effect("pay_mana", what=mana),))


@c.change.phrase("can't", _deeds, _others.optional(), _price)
def at_a_price(deeds: list[str], whom: Selector | None, cost: Effects) -> Effects | None:
    taxes = tuple(replace(_rule("tax", deed, whom), cost=cost) for deed in deeds)
    return None if (whom and deeds != ["attack"]) or "X" in cost[0].what else taxes


@c.change.phrase(_deeds, c.party.optional(), _when, "if able")
def must(deeds: list[str], whom: Selector | None, until: str) -> Effects | None:
    """To block `each attacking creature` would be one requirement for each."""
    if isinstance(whom, Filter):
        return None
    return tuple(_rule("require", deed, whom and group(whom), until) for deed in deeds)


@c.clause.phrase(parties, "[each]", listing(c.change), c.duration, "[,] and", c.change)
def then_for_a_time_of_its_own(
    whom: Selector, first: list[Effects], time: changes.Duration, second: Effects
) -> Effects | None:
    if not all(each.until for each in second):
        return None
    return changes.lasting(changes.is_changed(whom, [*first, second]), time)


@c.change.phrase("must be blocked", after("by", _others).optional(), _when.optional(""), "if able")
def must_be_blocked(whom: Selector | None, until: str) -> Effects:
    return (_rule("require", "be-blocked", whom, until),)


@c.standing.phrase("all", c.noun, "able to block", c.party, _when.optional(""), "do so")
def lure(blockers: Noun, whom: Selector, until: str) -> Effects | None:
    is_one = not isinstance(whom, Filter | Several) and whom != "?them"
    return (
        (replace(_rule("require", "block", whom, until), subject=blockers.filter),)
        if is_one
        else None
    )


def _permit(what: str, until: str = "", amount: Amount | None = None) -> Effects:
    return (replace(_rule("permit", what, until=until), amount=amount),)


_more: Parser = (
    literal("an additional creature").result(1)
    | literal("any number of creatures").result(ALL)
    | after("an additional", c.number << literal("creatures"))
    | after("up to", c.number << literal("additional creatures"))
)
c.change.phrase("can block", _more, _when.optional(""), after("for each", c.each_of).optional(1))(
    lambda more, until, each: _permit("block-more", until, times(more, each))
)
c.change.phrase("can attack", _when.optional(""), "as though it|they didn't have defender")(
    lambda until: _permit("attack-with-defender", until)
)
c.change.means(
    "assign(s) combat damage equal to its|their toughness rather than its|their power",
    _permit("assign-toughness"),
)
c.change.means("assign(s) no combat damage", (_rule("restrict", "assign"),))
c.change.means("is|are goaded", (Effect("goaded", "doer"),))


@c.ability.phrase(
    "you may have", c.party, "assign its combat damage as though it weren't blocked ."
)
def as_though_unblocked(whom: Selector) -> tuple[Ability, ...] | None:
    effects = swapped(_permit("assign-unblocked"), "doer", whom)
    return (Ability("static", effects),) if whom == "self" else None


@c.standing.phrase(c.party, "can't", one_of(["attack", "block"]), "with", c.noun)
def cannot_with(who: Selector, deed: str, noun: Noun) -> Effects | None:
    theirs = narrowed(noun.filter, Quality("controller", of=who))
    return (Effect("restrict", theirs, what=deed),) if is_player(who) and noun.is_plural else None
