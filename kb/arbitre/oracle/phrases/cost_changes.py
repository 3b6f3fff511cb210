"""Additional and alternative costs, and what makes a cost greater or less."""

from __future__ import annotations

from dataclasses import replace

from parsy import Parser, success

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Amount, Count, Filter, Pattern, Quality, parts_of
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, listing, literal, one_of, present, sequence
from arbitre.oracle.meanings import Effects, X, is_one_of, joined, negation, times
from arbitre.oracle.phrases.actions_on_the_stack import activations, aimed_at, castings
from arbitre.oracle.phrases.costs import loyalty
from arbitre.oracle.phrases.triggers import provided, turn_of

Abilities = tuple[Ability, ...]
this_spell = literal("this spell") | literal("~")
payment = listing(c.cost_part).map(joined)
_IT_IS_CAST = Pattern("cast", "self")
_LOYALTY = Pattern("activate", Filter((Quality("type", "planeswalker"),)), "you", tags=("loyalty",))


def on_the_stack(*effects: Effect, condition: Amount | None = None) -> Abilities:
    return (Ability("static", effects, condition=condition, zones=("stack",)),)


@c.ability.phrase(
    "as an additional cost to cast",
    this_spell,
    ",",
    present("you may"),
    payment,
    after("or", payment).optional(()),
    ".",
)
def additional(_: str, may: bool, cost: Effects, other: Effects) -> Abilities | None:
    if may and other:
        return None
    offer = Effect("additional_cost", what="additional-cost", cost=cost, otherwise=other)
    return on_the_stack(replace(offer, words=("optional",) * may))


_in_place_of = sequence(
    payment << literal("rather than pay"), this_spell << literal("'s mana cost")
)
_for_free = after("cast", this_spell) << literal("without paying its mana cost")
_if = after("if", c.condition)


@c.ability.phrase(
    (_if << literal(",")).optional(),
    "you may",
    _in_place_of.map(lambda found: found[0]) | _for_free.result(()),
    _if.optional(),
    ".",
)
def alternative(before: Amount | None, cost: Effects, later: Amount | None) -> Abilities | None:
    way = Effect("may_cast", cost=cost, words=("instead",))
    whole = Ability("static", (way,), condition=before or later, zones=())
    return None if before and later else (whole,)


_targets = after("it targets", aimed_at).map(
    lambda whom: is_one_of("self", Filter((Quality("targets", of=whom),)))
) | literal("it 's bargained").result(Count("paid", "self", "bargain"))
_BEYOND_THE_FIRST = Count("sum", parts=(Count("targets", "self"), -1))
_how_often = (
    literal("for each target beyond the first").result(_BEYOND_THE_FIRST)
    | after("for each", c.each_of)
    | after(", where x is", c.amount)
    | (literal("if") | literal("as long as"))
    .then(_targets | c.condition)
    .map(lambda condition: Count("any", parts=(condition,)))
    | success(1)
)


def _changed(mana: str, way: str, how_often: Amount) -> Effect | None:
    """Hybrid and Phyrexian reductions are left unread."""
    if "/" in mana or "S" in mana or ("X" in mana and (mana != "{X}" or how_often == 1)):
        return None
    if X in parts_of(how_often):
        return None
    return Effect(f"cost_{way}", what=mana.replace("X", "1"), amount=times(1, how_often))


def _change(deed: str) -> Parser:
    way = one_of(["less", "more"]) << literal(f"to {deed}")
    return after("cost(s)", sequence(c.mana, way, _how_often)).combine(_changed)


@c.ability.phrase((_if << literal(",")).optional(), this_spell, _change("cast"), ".")
def own_change(condition: Amount | None, _: str, change: Effect | None) -> Abilities | None:
    return on_the_stack(replace(change, when=_IT_IS_CAST), condition=condition) if change else None


@c.standing.phrase(castings, _change("cast"))
@c.standing.phrase(activations, _change("activate"))
def change_of_others(patterns: tuple[Pattern, ...], change: Effect | None) -> Effects | None:
    speaks_of_it = "targets" in parts_of(change) or "?it" in parts_of(change)
    return (
        (replace(change, when=patterns[0]),)
        if change and not (patterns[1:] or speaks_of_it)
        else None
    )


@c.standing.phrase(castings, _change("cast"), "except during its controller 's turn")
def change_out_of_turn(patterns: tuple[Pattern, ...], change: Effect | None) -> Effects | None:
    out_of_turn = negation(turn_of("that-player"))
    return change_of_others(tuple(provided(each, out_of_turn) for each in patterns), change)


_PROVISOS = {
    "this effect reduces only the amount of colored mana you pay": "only-colored",
    "this effect can't reduce the mana in that cost to less than one mana": "leaves-one",
}
for _words, _how in _PROVISOS.items():
    c.ability.phrase(c.standing, f". {_words} .")(
        lambda effects, how=_how: (
            (Ability("static", (replace(effects[0], words=(how,)),)),)
            if [each.verb for each in effects] == ["cost_less"]
            else None
        )
    )


@c.limit.phrase("this ability", _change("activate"))
def of_this_ability(change: Effect | None) -> object:
    def changed(old: Ability) -> Ability | None:
        if not change or old.kind != "activated" or "add_mana" in parts_of(old.effects):
            return None
        return replace(old, cost=(*old.cost, change))

    return (
        changed
        if change and change.verb == "cost_less" and "targets" not in parts_of(change)
        else None
    )


@c.standing.phrase(
    "each spell that would cost less than",
    c.number,
    "mana to cast costs",
    c.number,
    "mana to cast",
)
def at_least(under: Amount, least: Amount) -> Effects | None:
    effect = Effect("cost_at_least", what=f"{{{least}}}", when=Pattern("cast"))
    return (effect,) if under == least and isinstance(least, int) else None


c.standing.phrase(
    "planeswalkers ' loyalty abilities you activate cost an additional", loyalty, "to activate"
)(lambda cost: (Effect("cost_more", cost=cost, when=_LOYALTY),))
c.standing.phrase(castings, "cost an additional", c.number, "life to cast")(
    lambda when, count: (
        Effect("cost_more", cost=(Effect("pay_life", amount=count),), when=when[0]),
    )
)
