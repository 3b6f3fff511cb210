"""Modes, and effects that are divided among targets."""

from __future__ import annotations

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import Amount, Count, Pick, Selector
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, literal, matching, present, sequence, slot
from arbitre.oracle.meanings import ALL, Effects
from arbitre.oracle.phrases.parties import ANY_TARGET

Bounds = tuple[Amount, Amount]
Targets = tuple[tuple[int, Amount | None], int, Selector]
_how_many = (
    literal("one or both").result((1, 2))
    | literal("one or more").result((1, ALL))
    | literal("any number").result((0, ALL))
    | after("up to", c.number).map(lambda most: (0, most))
    | c.number.map(lambda count: (count, count))
)
_title = matching(r"[\w'!?-]+").times(1, 5) << literal("—")
_mode = after("•", _title.optional() >> c.instructions).map(
    lambda then: Effect("sequence", then=then)
)
_more = sequence(
    after("if", c.condition) << literal("[as you cast this spell] ,"),
    present("you may"),
    after("choose", literal("both").result(2) | literal("any number").result(ALL)),
) << literal("instead .")


@c.instructions.phrase(
    "choose",
    _how_many,
    "—|.",
    present("you may choose the same mode more than once ."),
    _more.optional(),
    _mode.at_least(2),
)
def modal(
    count: Bounds, may_repeat: bool, more: tuple[Amount, bool, int] | None, modes: list[Effect]
) -> Effects | None:
    least, most = count
    if not (isinstance(least, int) and isinstance(most, int)):
        return None
    if more:
        condition, may, new = more
        least = _if(condition, least if may else 0 if new == ALL else new, least)
        most = _if(condition, new, most)
    return (Effect("modes", size=(least, most), words=("repeat",) * may_repeat, then=tuple(modes)),)


def _if(condition: Amount, new: int, old: int) -> Amount:
    holds = Count("any", parts=(condition,))
    return Count("sum", parts=(old, Count("times", parts=(holds, new - old))))


_priced = sequence(after("+", c.mana) << literal("—"), c.instructions).combine(
    lambda mana, then: Effect("sequence", cost=(Effect("pay_mana", what=mana),), then=then)
)
c.instructions.phrase("spree", _priced.at_least(2))(
    lambda modes: (Effect("modes", size=(1, ALL), then=tuple(modes)),)
)

_among = (
    literal("one , two , or three").result((1, 3))
    | literal("one or two").result((1, 2))
    | literal("any number of").result((0, None))
    | after("up to", c.number).map(lambda most: (0, most))
)
_targets = sequence(
    _among,
    slot,
    literal("targets").result(ANY_TARGET) | after("target", c.noun).map(lambda noun: noun.filter),
)


def _shared(total: Amount, targets: Targets) -> tuple[Pick, Count]:
    (least, most), place, options = targets
    pick = Pick(options, place, True, least, total if most is None else most)
    return pick, Count("share", pick, parts=(total,))


@c.behaviour.phrase("deal(s)", c.number, "damage divided as you choose among", _targets)
def divided_damage(total: Amount, targets: Targets) -> Effects:
    return (Effect("damage", *_shared(total, targets), source="doer"),)


@c.action.phrase("distribute", c.number, c.counter_kind, "counters among", _targets)
def distribute(total: Amount, kind: str, targets: Targets) -> Effects:
    return (Effect("put_counters", *_shared(total, targets), kind),)
