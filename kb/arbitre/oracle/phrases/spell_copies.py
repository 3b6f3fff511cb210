"""Copying spells and abilities, and changing their targets."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, cast

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import Amount, Filter, Pick, Quality, Selector, Several, rewritten
from arbitre.engine.model.type_words import COLORS
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, listing, literal, one_of, present, slot
from arbitre.oracle.meanings import Effects, joined

_ABILITY = Filter(zones=("ability",))
_SPELL = Filter(zones=("stack",))
_kind = one_of(["activated", "triggered"]).map(
    lambda k: Filter((Quality("ability", k),), ("ability",))
)
_object = (
    (listing(_kind, "or") << literal("ability"))
    | literal("ability").result([_ABILITY])
    | literal("spell").result([_SPELL])
)


@c.party.phrase("target", slot, listing(_object, "or").map(joined), c.restriction.many())
def target_ability(place: int, kinds: tuple[Filter, ...], more: list[Filter]) -> Selector | None:
    if kinds == (_SPELL,) or any(each.zones or each.among for each in more):
        return None
    qualities = (Quality("is", of=Several(kinds)), *joined(each.qualities for each in more))
    return Pick(Filter(qualities, ("stack", "ability")), place, True)


def _is_on_the_stack(what: Selector) -> bool:
    options = what.options if isinstance(what, Pick) and what.targeted else None
    is_target = isinstance(options, Filter) and "stack" in options.zones
    return is_target or what in ("?spell", "?it", "self")


_NEW_TARGETS = "choose new targets for the|that copy|copies"


@c.action.phrase(
    "copy|copies",
    c.party,
    (
        literal("twice").result(2) | after("for each", c.each_of) | c.number << literal("times")
    ).optional(1),
    (literal(", except that the copy is") >> one_of(COLORS.values())).optional(),
    present(f"and [you] may {_NEW_TARGETS}"),
)
def copy(what: Selector, times: Amount, color: str | None, may_aim: bool) -> Effects | None:
    effect = Effect("copy_spell", what, times, player="doer", words=("new-targets",) * may_aim)
    effect = replace(
        effect, otherwise=(Effect("set_color", "you", words=(color,)),) if color else ()
    )
    return (effect,) if _is_on_the_stack(what) else None


def _with_new_targets(so_far: Effects) -> Effects | None:
    def aimed(part: Any) -> Any:
        is_yours = isinstance(part, Effect) and part.verb == "copy_spell" and part.player == "you"
        return replace(part, words=("new-targets",)) if is_yours else part

    new = cast(Effects, rewritten(so_far, aimed))
    return new if new != so_far else None


c.rider.means(f"you may {_NEW_TARGETS}", _with_new_targets)
c.action.phrase("choose(s) new targets for", c.party)(
    lambda what: (Effect("new_targets", what, player="doer"),) if _is_on_the_stack(what) else None
)


@c.action.phrase(
    "change",
    literal("the target") | literal("a target"),
    "of",
    c.party,
    after("to", c.party).optional(),
)
def change_target(_: str, what: Selector, to: Selector | None) -> Effects | None:
    is_sound = _is_on_the_stack(what) and to in (None, "self")
    return (Effect("change_target", what, player="doer", to=to),) if is_sound else None
