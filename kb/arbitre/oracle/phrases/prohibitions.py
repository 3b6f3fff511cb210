"""What can't be cast, activated or countered, and when something may be."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Amount, Count, Filter, Pattern, Quality, Selector
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import Category, after, listing, literal, one_of
from arbitre.oracle.meanings import (
    OPPONENTS,
    PLAYERS,
    Effects,
    compared,
    group,
    is_player,
    joined,
    swapped,
)
from arbitre.oracle.phrases.actions_on_the_stack import (
    Patterns,
    activations,
    but_mana,
    cast_from,
    castings,
    spells,
)
from arbitre.oracle.phrases.cost_changes import Abilities, on_the_stack, this_spell
from arbitre.oracle.phrases.nouns import Noun, having
from arbitre.oracle.phrases.triggers import turn_of

moment = Category("a time for an action")
"""A condition."""
_deed = Category("what a player can't do")
"""Patterns."""
Limit = Callable[[Ability], Ability | None]


def _all(*conditions: Amount | None) -> Amount:
    found = tuple(each for each in conditions if each is not None)
    return Count("all", parts=found) if found[1:] else found[0]


def _in(steps: str) -> Count:
    return Count("in-step", word=steps)


_FROM_BLOCKS = "declare-blockers combat-damage end-of-combat"
_COMBAT = f"beginning-of-combat declare-attackers {_FROM_BLOCKS}"
for _words, _condition in {
    "during your turn": turn_of("you"),
    "during an opponent 's turn": turn_of(OPPONENTS),
    "during your upkeep": _all(turn_of("you"), _in("upkeep")),
    "during an opponent 's upkeep": _all(turn_of(OPPONENTS), _in("upkeep")),
    "during any upkeep step": _in("upkeep"),
    "during combat": _in(_COMBAT),
    "during the declare attackers step": _in("declare-attackers"),
    "during the declare blockers step": _in("declare-blockers"),
    "during the end of combat step": _in("end-of-combat"),
}.items():
    moment.means(_words, _condition)
_point = Category("a point in combat")
for _words, _step in {
    "combat": "beginning-of-combat",
    "attackers are declared": "declare-attackers",
    "blockers are declared": "declare-blockers",
    "the combat damage step": "combat-damage",
    "the end of combat step": "end-of-combat",
}.items():
    _point.means(_words, _step)
moment.phrase("before", _point)(lambda step: Count("before-step", word=step))
moment.means("after combat", Count("after-step", word="second-main"))
moment.phrase("during combat", literal("before|after"), _point)(
    lambda way, step: Count(f"in-combat-{way}", word=step)
)
moment.phrase(
    "during",
    literal("your").result("you") | literal("an opponent 's").result(OPPONENTS),
    "turn , before",
    _point,
)(lambda who, step: _all(turn_of(who), Count("before-step", word=step)))


def _limited(word: str) -> Limit:
    return lambda old: replace(old, limits=(*old.limits, word)) if old.kind == "activated" else None


def _only(condition: Amount) -> Limit:
    return lambda old: (
        replace(old, condition=_all(old.condition, condition)) if old.kind == "activated" else None
    )


_condition = moment | after("if", c.condition)
_limit = (
    literal("as a sorcery").result(_limited("sorcery"))
    | literal("as an instant").result(_limited("instant"))
    | literal("once each turn").result(_limited("once-a-turn"))
    | literal("once").result(_limited("once"))
    | _condition.map(_only)
)


def _together(limits: list[Limit]) -> Limit:
    def limit(old: Ability) -> Ability | None:
        new: Ability | None = old
        for each in limits:
            new = new and each(new)
        return new

    return limit


c.limit.phrase("activate", listing(after("only", _limit)))(_together)
c.limit.means("activate no more than twice each turn", _limited("twice-a-turn"))
c.limit.phrase("any player may activate this ability", after("but only", _limit).optional())(
    lambda more: _together([_limited("anyone"), *[more] * bool(more)])
)


@c.ability.phrase("cast", this_spell, listing(after("only", _condition)), ".")
def cast_only(_: str, conditions: list[Amount]) -> Abilities:
    ban = Effect("prohibit", when=Pattern("cast", "self"))
    return on_the_stack(ban, condition=Count("not", parts=(_all(*conditions),)))


def _prohibit(patterns: Patterns, without: tuple[str, ...] = ()) -> Effects:
    return tuple(Effect("prohibit", when=replace(p, without=p.without + without)) for p in patterns)


c.standing.phrase(castings, "can't be cast")(_prohibit)
c.standing.phrase(activations, "can't be activated", but_mana)(_prohibit)
_deed.phrase("cast", spells, cast_from.optional(having()))(
    lambda kind, where: (Pattern("cast", having(*kind.qualities, *where.qualities), "doer"),)
)
_ZONES = {"graveyards": "graveyard", "libraries": "library", "exile": "exile"}
_deed.phrase("cast spells from", listing(one_of(_ZONES), "or"))(
    lambda zones: tuple(Pattern("cast", player="doer", origin=_ZONES[zone]) for zone in zones)
)
_deed.phrase("activate abilities", after("of", c.party).optional(), but_mana)(
    lambda of, without: (Pattern("activate", of and group(of), "doer", without=without),)
)
_deed.means(
    "activate planeswalkers ' loyalty abilities",
    (Pattern("activate", Filter((Quality("type", "planeswalker"),)), "doer", tags=("loyalty",)),),
)


@_deed.phrase("cast more than", c.number, c.noun, "each turn")
def more_than(count: Amount, noun: Noun) -> Patterns | None:
    so_far = Count("happened", events=(Pattern("cast", noun.filter, "that-player"),))
    pattern = Pattern("cast", noun.filter, "doer", condition=compared("at-least", so_far, count))
    return (pattern,) if noun.filter.zones == ("stack",) else None


@c.standing.phrase(
    "each player who has cast a|an", c.noun, "this turn can't cast additional", c.noun
)
def only_one(first: Noun, further: Noun) -> Effects | None:
    patterns = more_than(1, first) if first.filter == further.filter else None
    return _prohibit(swapped(patterns, "doer", PLAYERS)) if patterns else None


@c.change.phrase("can't", listing(_deed, "or"), moment.optional())
def cannot(deeds: list[Patterns], when: Amount | None) -> Effects:
    patterns = joined(deeds)
    if when:
        patterns = tuple(replace(p, condition=_all(p.condition, when)) for p in patterns)
    return _prohibit(patterns)


@c.change.phrase(
    "can cast spells only",
    literal("during their own turn(s)") | literal("any time they could cast a sorcery"),
)
def can_only(last: str) -> Effects:
    allowed = (
        Count("sorcery-timing", "that-player") if last == "sorcery" else turn_of("that-player")
    )
    return _prohibit((Pattern("cast", player="doer", condition=Count("not", parts=(allowed,))),))


def uncounterable(spell: Selector) -> Effect:
    return Effect("forbid", when=Pattern("move", spell, origin="stack", tags=("counter",)))


@c.ability.phrase(
    (after("if", c.condition) << literal(",")).optional(), this_spell, "can't be countered ."
)
def cannot_be_countered(condition: Amount | None, _: str) -> Abilities:
    return on_the_stack(uncounterable("self"), condition=condition)


@c.ability.phrase(
    "if", c.condition, ",", this_spell, "can't be countered and the damage can't be prevented ."
)
def cannot_be_stopped(condition: Amount, _: str) -> Abilities:
    sure = Effect("unpreventable", when=Pattern("damage", source="self"))
    return on_the_stack(uncounterable("self"), sure, condition=condition)


@c.standing.phrase(c.party, "can't be countered")
def others_cannot_be_countered(spell: Selector) -> Effects | None:
    return None if spell == "self" or is_player(spell) else (uncounterable(spell),)


_LAND_ENTERS = Pattern("move", having(Quality("type", "land")), zone="battlefield")
c.standing.means("lands can't enter the battlefield", (Effect("forbid", when=_LAND_ENTERS),))
c.standing.phrase(
    "while an opponent is choosing targets as part of casting a spell they control",
    "or activating an ability they control ,",
    "that player must choose at least one",
    c.noun,
    "if able",
)(lambda noun: (Effect("must_target", noun.filter, player=OPPONENTS),))
