"""Copying spells and abilities, and changing their targets."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Amount, Filter, Pattern, Pick, Quality, Selector, Several
from arbitre.engine.model.type_words import COLORS
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, listing, literal, one_of, present, slot
from arbitre.oracle.meanings import Effects, joined, mentions
from arbitre.oracle.phrases.actions_on_the_stack import amending
from arbitre.oracle.phrases.nouns import Noun

_ABILITY = Filter(zones=("ability",))
_SPELL = Filter(zones=("stack",))
_kind = one_of(["activated", "triggered"]).map(
    lambda k: Filter((Quality("ability", k),), ("ability",))
)
_object = (
    (listing(_kind, "or") << literal("ability"))
    | literal("ability").result([_ABILITY])
    | literal("spell").result([_SPELL])
    | (c.descriptor << literal("spell")).map(lambda word: [Filter(word.qualities, ("stack",))])
)


@c.party.phrase("target", slot, listing(_object, "or").map(joined), c.restriction.many())
def target_ability(place: int, kinds: tuple[Filter, ...], more: list[Filter]) -> Selector | None:
    """In `red spell or ability`, nothing shows whether the ability must be red."""
    described = [each for each in kinds[:-1] if each.zones == _SPELL.zones and each.qualities]
    is_unclear = described and kinds[-1] == _ABILITY
    has_no_ability = all(each.zones == _SPELL.zones for each in kinds)
    if is_unclear or has_no_ability or any(each.zones or each.among for each in more):
        return None
    qualities = (Quality("is", of=Several(kinds)), *joined(each.qualities for each in more))
    return Pick(Filter(qualities, ("stack", "ability")), place, True)


def _is_on_the_stack(what: Selector) -> bool:
    options = what.options if isinstance(what, Pick) and what.targeted else None
    is_target = isinstance(options, Filter) and "stack" in options.zones
    return is_target or what in ("?spell", "?it", "self")


_new_targets = (literal("choose new targets") | literal("choose a new target")) << literal(
    "for the|that copy|copies"
)


@c.action.phrase(
    "copy|copies",
    c.party,
    (
        literal("twice").result(2) | after("for each", c.each_of) | c.number << literal("times")
    ).optional(1),
    (literal(", except that the copy is") >> one_of(COLORS.values())).optional(),
    (literal("and [you] may") | literal(". you may"))
    .then(_new_targets)
    .result(True)
    .optional(False),
)
def copy(what: Selector, times: Amount, color: str | None, may_aim: bool) -> Effects | None:
    effect = Effect("copy_spell", what, times, player="doer", words=("new-targets",) * may_aim)
    effect = replace(
        effect, otherwise=(Effect("set_color", "you", words=(color,)),) if color else ()
    )
    return (effect,) if _is_on_the_stack(what) else None


_with_new_targets = amending(
    "copy_spell", lambda old: replace(old, words=("new-targets",)) if old.player == "you" else old
)


c.rider.phrase("you may", _new_targets)(lambda _: _with_new_targets)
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


@c.action.phrase(
    "copy that spell for each",
    c.noun,
    "[that] the spell could target . each copy targets a different one of those",
    one_of(["creatures", "permanents"]),
)
def copy_for_each(noun: Noun, _: str) -> Effects:
    return (Effect("copy_spell", "?spell", player="doer", to=noun.filter),)


_free = present("without paying its|their mana cost(s)")


@c.clause.phrase(
    present("you may"),
    "copy",
    c.party,
    literal(". [if you do ,]") | literal(", and"),
    "you may cast the copy|copies",
    _free,
)
def cast_a_copy(may: bool, cards: Selector, _: str, is_free: bool) -> Effects | None:
    effect = Effect("cast_copy", cards, words=("may", *["instead"] * is_free))
    whole = Effect("may", then=(effect,)) if may else effect
    return None if isinstance(cards, Pick) and not cards.targeted else (whole,)


_ELSEWHERE = (
    literal("exile it").result("exile")
    | literal("put it on top of its owner 's library").result("library")
    | literal("put it into its owner 's hand").result("hand")
)


@c.rider.phrase(
    "if that|the spell is countered this way ,",
    _ELSEWHERE,
    "instead of [putting it] into",
    literal("its owner 's") | literal("that player 's"),
    "graveyard",
)
def countered_elsewhere(zone: str, _: str) -> Callable[[Effects], Effects | None]:
    return amending("counter", lambda old: replace(old, zone=zone))


_activation = c.event.map(lambda when: when if all(p.kind == "activate" for p in when) else None)
_copy_it = literal("copy that ability . you may") >> _new_targets
_price = after("you may pay", c.mana) << literal(". if you do ,")


@c.ability.phrase(
    _activation,
    ",",
    (after("if", c.condition) << literal(",")).optional(),
    _price.optional(),
    _copy_it,
    ".",
)
def copies_that_ability(
    when: tuple[Pattern, ...] | None, so: Amount | None, mana: str | None, _: str
) -> tuple[Ability, ...] | None:
    """A mana ability never reaches the stack, so only an ability that leaves those out is read."""
    if not (when and (mentions(so, "of-a-mana-ability") or all("mana" in p.without for p in when))):
        return None
    effect = Effect("copy_spell", "that-ability", words=("new-targets",))
    if mana:
        effect = Effect("may", cost=(Effect("pay_mana", what=mana),), then=(effect,))
    return (Ability("triggered", (effect,), when=when, condition=so),)
