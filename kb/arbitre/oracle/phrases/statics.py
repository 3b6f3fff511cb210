"""Static abilities, with their conditions."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.model.abilities import Ability, Effect, keyword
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
)
from arbitre.engine.model.type_words import CARD_TYPES, SUPERTYPES
from arbitre.engine.rules.layers.operations import layer_of
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import Category, after, after_quote, listing, literal
from arbitre.oracle.meanings import Effects, X, compared, joined, mentions, narrowed, swapped
from arbitre.oracle.phrases.changes import of_each, size
from arbitre.oracle.phrases.conditions import YOUR_TURN
from arbitre.oracle.phrases.nouns import Noun, having
from arbitre.oracle.phrases.still_so import keeping_types, still

Abilities = tuple[Ability, ...]
ELSEWHERE = ("stack", "hand", "library", "graveyard", "exile", "command")
_stop = literal(".") | after_quote
statement = Category("a sentence of a static ability")
"""An `Ability`."""
_effects = listing(c.standing).map(joined)
_x = after(", where x is", c.amount).optional()
_during = literal("during your turn").result(YOUR_TURN) | literal(
    "during turns other than yours"
).result(Count("not", parts=(YOUR_TURN,)))
_leading = (after("as long as", c.condition) | _during) << literal(",")
_trailing = (
    after("as long as", c.condition)
    | _during
    | after("unless", c.condition).map(lambda holds: Count("not", parts=(holds,)))
)

c.party.means(
    "all cards that aren't on the battlefield , spells , and permanents",
    Filter(zones=("battlefield", *ELSEWHERE)),
)
c.restriction.means("that aren't on the battlefield", Filter(zones=ELSEWHERE))
c.restriction.means("with no abilities", having(Quality("has-abilities", negated=True)))
c.restriction.phrase("that share(s) at least one creature type with", c.party)(
    lambda whom: having(Quality("shares", "creature-type", whom))
)


@c.restriction.phrase("with base power and toughness", size)
def with_base_size(numbers: tuple[Amount, ...]) -> Filter:
    kinds = ("base-power", "base-toughness")
    tests = (
        compared("exactly", Count(k, "affected"), n) for k, n in zip(kinds, numbers, strict=True)
    )
    return having(*(Quality("holds", amount=test) for test in tests))


@statement.phrase(_leading.optional(), _effects, _x, _trailing.optional(), _stop)
def static(
    before: Condition | None, effects: Effects, x: Amount | None, then: Condition | None, _: object
) -> Ability | None:
    subjects = {each.subject for each in effects}
    whom = effects[0].subject
    if any(
        each.verb == "copy" or (layer_of(each) and isinstance(each.subject, Pick))
        for each in effects
    ):
        return None
    if any(
        str(part).startswith("any:")
        for part in parts_of(effects, ("abilities",))
        if isinstance(part, str)
    ):
        return None
    if x is not None:
        effects = swapped(effects, X, of_each(whom, x))
    if then is None or not mentions(then, "?it"):
        return _on_condition(effects, before, then)
    if len(subjects) > 1 or any(each.when for each in effects):
        return None
    if isinstance(whom, Filter):
        holding = narrowed(whom, Quality("holds", amount=swapped(then, "?it", "affected")))
        return _on_condition(swapped(effects, whom, holding), before, None)
    return _on_condition(effects, before, swapped(then, "?it", whom))


def _on_condition(effects: Effects, *conditions: Condition | None) -> Ability:
    """One that asks where its own card is works there."""
    given = tuple(each for each in conditions if each is not None)
    condition = Count("all", parts=given) if given[1:] else next(iter(given), None)
    own = (p for p in parts_of(condition) if isinstance(p, Filter) and p.among == "self")
    zones = dict.fromkeys(zone for each in own for zone in each.zones)
    is_negated = mentions(condition, "not") and "battlefield" in zones
    # Flash is only of use before the card is on the battlefield.
    gives_flash = effects == (Effect("grant", abilities=(keyword("flash"),)),)
    where = () if is_negated or gives_flash else tuple(zones) or ("battlefield",)
    return Ability("static", effects, condition=condition, zones=where)


def _defines(effect: Effect) -> bool:
    """Its colours, its subtypes or its size."""
    if effect.subject != "self" or any(word.startswith("chosen:") for word in effect.words):
        return False
    if effect.verb in ("add_types", "set_types"):
        return set(effect.words).isdisjoint((*CARD_TYPES, *SUPERTYPES))
    return effect.verb in ("set_color", "add_color", "set_size")


def defining(ability: Ability) -> Ability:
    every = [each for effect in ability.effects for each in (effect, *effect.then)]
    if ability.condition is not None or not all(map(_defines, every)):
        return ability
    effects = tuple(
        replace(e, defining=True, then=tuple(replace(each, defining=True) for each in e.then))
        for e in ability.effects
    )
    return replace(ability, effects=effects, zones=())


@c.ability.phrase(statement, (still << _stop).optional())
def alone(ability: Ability, keeps: list[str] | None) -> Abilities | None:
    if not keeps:
        return (defining(ability),)
    kept = keeping_types(ability.effects[0])
    return (replace(ability, effects=(kept, *ability.effects[1:])),) if kept else None


@c.ability.phrase(statement, "otherwise ,", _effects, _stop)
def otherwise(first: Ability, effects: Effects, _: object) -> Abilities | None:
    whom = first.effects[0].subject
    if first.condition is None or whom not in ("self", "attached"):
        return None
    unless = Count("not", parts=(first.condition,))
    return first, Ability("static", swapped(effects, "?it", whom), condition=unless)


@c.ability.phrase(statement, statement.at_least(1))
def in_a_row(first: Ability, more: list[Ability]) -> Abilities | None:
    """A later `it` is what the first sentence was about, if that holds at all times."""
    whom = first.effects[0].subject
    if not any(mentions(each, "?it") or mentions(each, "?them") for each in more):
        return first, *more
    if first.condition is not None or whom not in ("self", "attached"):
        return None
    return first, *(swapped(each, "?it", whom) for each in more)


@c.ability.phrase(statement, "the same is true for", listing(c.noun), _stop)
def also_true_for(first: Ability, nouns: list[Noun], _: object) -> Abilities | None:
    whom: Selector = first.effects[0].subject
    if not (isinstance(whom, Filter) and all(noun.filter.zones for noun in nouns)):
        return None
    return (swapped(first, whom, Several((whom, *(noun.filter for noun in nouns)))),)


c.each_of.means("of its colors", Count("different", "?it", "color"))
c.each_of.phrase("differently named", c.noun)(
    lambda noun: Count("different", noun.filter, "name") if noun.filter.zones else None
)
