"""Creatures in combat: how they are named, what they trigger and what effects do to them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from arbitre.engine.model.abilities import Ability, Effect, static
from arbitre.engine.model.phrases import (
    Amount,
    Count,
    Filter,
    Pattern,
    Quality,
    Related,
    Selector,
    Several,
)
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, listing, literal, one_of, present, sequence
from arbitre.oracle.meanings import PLAYERS, Effects, compared, group, is_one_of, is_player
from arbitre.oracle.phrases import costs, delays, tokens, triggers
from arbitre.oracle.phrases.nouns import Descriptor, Noun, having
from arbitre.oracle.phrases.parties import parties
from arbitre.oracle.phrases.triggers import Patterns

for _word in ("blocked", "unblocked", "saddled", "goaded"):
    c.descriptor.means(_word, Descriptor("state", (Quality(_word),)))
_THAT_IS = "[that 's|are]"
_attacked = listing(c.party, "or").map(
    lambda found: group(Several(tuple(found)) if found[1:] else found[0])
)
c.restriction.phrase(f"{_THAT_IS} attacking", _attacked)(
    lambda whom: having(Quality("attacks", of=whom))
)
c.restriction.means(f"{_THAT_IS} attacking alone", having(Quality("alone", "attack")))


@c.restriction.phrase(_THAT_IS, listing(literal("blocking") | literal("blocked by"), "or"), c.party)
def fighting_with(ways: list[str], whom: Selector) -> Filter | None:
    kinds = ("blocks" if way == "blocking" else "blocked-by" for way in ways)
    either = Several(tuple(having(Quality(kind, of=group(whom))) for kind in kinds))
    return None if is_player(whom) else having(Quality("is", of=either))


_declared = listing(one_of(["attacked", "blocked"]), "or").map(
    lambda words: Quality(
        "is", of=Several(tuple(having(Quality("declared", word[:-2])) for word in words))
    )
)
c.restriction.phrase("that", _declared, "this turn")(having)
c.restriction.means(
    "that didn't attack this turn", having(Quality("declared", "attack", negated=True))
)
c.condition.phrase(c.party, "is|'s attacking alone")(
    lambda whom: is_one_of(whom, having(Quality("alone", "attack")))
)


def _blocks(whom: Selector | None) -> Pattern:
    return Pattern("block", "doer", other=whom)


def _blocked_by(whom: Selector | None) -> Pattern:
    return Pattern("blocked-by", "doer", other=whom)


_foe = after("a|an", c.noun).map(lambda noun: noun.filter)
c.happens.phrase("block(s)", _foe)(lambda whom: (_blocks(whom),))
c.happens.phrase("become(s) blocked by", _foe)(lambda whom: (_blocked_by(whom),))
c.happens.phrase("block(s) or become(s) blocked by", _foe)(
    lambda whom: (_blocks(whom), _blocked_by(whom))
)
c.happens.means("attack(s) and isn't|aren't blocked", (Pattern("unblocked", "doer"),))
c.happens.means("is|are|'re attacked", (Pattern("attack", other="doer", once=True, per="other"),))
c.happens.means("phase(s) out", (Pattern("phase-out", "doer"),))
c.happens.means("phase(s) in", (Pattern("phase-in", "doer"),))


@c.happens.phrase(
    literal("block(s)") | literal("become(s) blocked by"), c.number, "or more", c.noun
)
def with_so_many(way: str, least: Amount, noun: Noun) -> Patterns:
    kind, role = ("blocked", "blocks") if way == "by" else ("block", "blocked-by")
    foes = Count("number", Filter((*noun.filter.qualities, Quality(role, of="that"))))
    enough = compared("at-least", foes, least)
    return (Pattern(kind, "doer", condition=enough, once=True, per="subject"),)


c.action.phrase("goad(s)", parties)(lambda whom: (Effect("goad", whom),))
c.action.phrase("remove(s)", parties, "from combat")(
    lambda whom: (Effect("remove_from_combat", whom),)
)
c.action.phrase("reselect which player or permanent|planeswalker", c.party, "is attacking")(
    lambda whom: (Effect("reselect", whom),)
)
c.behaviour.means("become(s) blocked", (Effect("become_blocked", "doer"),))
c.behaviour.means("block(s) an attacking creature of your choice", (Effect("block", "doer"),))
c.behaviour.phrase("is attacking", _attacked)(lambda whom: (Effect("attack", "doer", to=whom),))
c.behaviour.means("phase(s) out", (Effect("phase_out", "doer"),))

Arrival = tuple[tuple[str, ...], Selector | None]
"""An effect's `words` and `to`."""
_in_combat = sequence(present("tapped and"), "attacking", _attacked.optional()).combine(
    lambda is_tapped, to: (("tapped",) * is_tapped + ("attacking",), to)
) | after("blocking", c.party).map(lambda to: (("blocking",), to))
_ARRIVING = ("token", "token_copy", "put_onto_battlefield")


def _arriving(effect: Effect | None, how: Arrival) -> Effects | None:
    if effect is None or effect.verb not in _ARRIVING or effect.to is not None:
        return None
    return (replace(effect, words=(*effect.words, *how[0]), to=how[1]),)


c.action.phrase("create(s)", tokens.tokens, "that 's|are", _in_combat)(_arriving)


@c.action.phrase(
    "return(s)|put(s)", parties, "to|onto the battlefield [under your control]", _in_combat
)
def put_fighting(what: Selector, how: Arrival) -> Effects | None:
    return _arriving(Effect("put_onto_battlefield", what, player="doer"), how)


@c.rider.phrase(literal("it|they") | literal("the|that|those token(s)"), "enter(s)", _in_combat)
def enters_fighting(_: str, how: Arrival) -> Callable[[Effects], Effects | None]:
    def change(so_far: Effects) -> Effects | None:
        changed = _arriving(so_far[-1], how)
        return changed and so_far[:-1] + changed

    return change


c.action.phrase("exert(s)", parties)(lambda whom: (Effect("exert", whom),))
c.happens.phrase("exert(s)", _foe)(lambda whom: (Pattern("exert", whom, "doer"),))
costs.COST_VERBS.add("exert")


@c.ability.phrase(
    "you may exert", c.party, "as it attacks .", after("when you do ,", c.instructions).optional(())
)
def exert_as_it_attacks(whom: Selector, effects: Effects) -> tuple[Ability, ...] | None:
    then = delays.later(Ability("triggered"), effects) if effects else ()
    offer = Effect("as_attacks", cost=(Effect("exert"),), then=then)
    return (static(offer),) if whom == "self" else None


c.party.means("[the] attacking player", "attacking-player")
c.restriction.phrase(c.party, "is|'s blocking")(
    lambda blocker: having(Quality("blocked-by", of=group(blocker)))
)
c.condition.means(
    "you 've been attacked this step",
    Count("number", Filter((Quality("is", of="you"),), (), Related("players-attacked", PLAYERS))),
)


@c.each_of.phrase(c.noun, "beyond the first")
def beyond_the_first(noun: Noun) -> Amount | None:
    others = Count("sum", parts=(Count("number", noun.filter), -1))
    return Count("not-negative", parts=(others,)) if noun.filter.zones else None


@c.party.phrase("the player or planeswalker", c.party, "is|'s attacking")
def attacked(attacker: Selector) -> Selector:
    """Even after `~ deals damage to`, `it` is the creature that the trigger event spoke of."""
    whom = Related("attacked-by", "?other" if attacker == "?it" else attacker)
    return Filter((Quality("type", "battle", negated=True),), ("player", "battlefield"), whom)


c.happens.means(
    "attacks while saddled",
    (Pattern("attack", "doer", condition=is_one_of("that", having(Quality("saddled")))),),
)
c.happens.phrase("attack(s)", _attacked, "with one or more creatures")(
    lambda whom: (Pattern("attack", player="doer", other=whom, once=True, per="other"),)
)


@triggers.occurs.phrase(c.number, "or more", c.noun, "attack")
def so_many_attack(least: Amount, noun: Noun) -> Patterns | None:
    attackers = Count("number", Filter((*noun.filter.qualities, Quality("attacking"))))
    pattern = Pattern(
        "attack", noun.filter, condition=compared("at-least", attackers, least), once=True
    )
    return (pattern,) if least != 1 else None


c.happens.means("become(s) renowned", (Pattern("renowned", "doer"),))
