"""Adding mana, and what may be done with it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.mana_symbols import MANA_TYPES, symbols
from arbitre.engine.model.phrases import Amount, Count, Filter, Pattern, Quality
from arbitre.engine.model.type_words import COLORS
from arbitre.oracle import categories as c
from arbitre.oracle import pronouns
from arbitre.oracle.grammar import (
    Category,
    after,
    listing,
    literal,
    matching,
    one_of,
    present,
    slot,
)
from arbitre.oracle.meanings import Effects, compared, group, joined, times
from arbitre.oracle.phrases.actions_on_the_stack import amending, spells
from arbitre.oracle.phrases.nouns import Descriptor
from arbitre.oracle.phrases.prohibitions import uncounterable

_SYMBOLS = {name: symbol for symbol, name in MANA_TYPES.items()}
ANY_COLOR = tuple(f"{{{symbol}}}" for symbol in COLORS)
_mana = matching(r"\{[wubrgc]\}").at_least(1).map(lambda found: "".join(found).upper())
_adds = "add(s) [an additional]"


def adding(options: tuple[str, ...], amount: Amount = 1, what: str = "") -> Effects:
    return (Effect("add_mana", "doer", amount, what, options),)


@c.action.phrase(_adds, listing(_mana, "or"), after("for each", c.each_of).optional(1))
def add_listed(options: list[str], each: Amount) -> Effects | None:
    return adding(tuple(options), each) if each == 1 or not options[1:] else None


c.action.phrase(_adds, c.number, _mana)(lambda amount, mana: adding((mana,), amount))
c.action.phrase("add(s) an amount of", _mana, "equal to", c.amount)(lambda m, n: adding((m,), n))


@c.action.phrase(
    _adds, c.number, "mana of any [one] color", after("for each", c.each_of).optional(1)
)
def add_any_color(amount: Amount, each: Amount) -> Effects | None:
    return adding(ANY_COLOR, times(amount, each)) if each == 1 else None


@c.action.phrase(
    _adds,
    c.number,
    "mana in any combination of",
    literal("colors").result(ANY_COLOR) | listing(_mana, "and / or"),
)
def add_combination(amount: Amount, options: list[str]) -> Effects:
    return adding(tuple(options), amount, "combination")


_produce = literal("color").result(ANY_COLOR) | literal("type").result((*ANY_COLOR, "{C}"))
c.action.phrase(_adds, "one mana of any", _produce, "that", c.party, "could produce")(
    lambda kinds, lands: (replace(adding(kinds, 1, "could-produce")[0], source=group(lands)),)
)
c.action.phrase(_adds, "one mana of any color among", c.party)(
    lambda objects: (replace(adding((), 1, "among")[0], source=objects),)
)
c.action.phrase(_adds, "one mana of any type that land|permanent produced")(
    lambda: adding((), 1, "produced")
)
c.action.phrase(_adds, (_mana << literal("or")).many(), c.number, "mana of the chosen color")(
    lambda others, amount: adding(tuple(others), amount, "chosen")
)
c.action.means("double the amount of each type of unspent mana you have", adding((), 1, "unspent"))

_use = Category("what mana may be spent on")
"""Patterns."""
_use.phrase("[to] cast", spells)(lambda kind: (Pattern("cast", kind),))
_use.means("[to] activate abilities", (Pattern("activate"),))
_use.means("[to] activate an ability", (Pattern("activate"),))
_use.phrase("[to] activate", literal("abilities") | literal("an ability"), "of", c.party)(
    lambda _, source: (Pattern("activate", group(source)),)
)


@c.rider.phrase(
    "spend this mana only", listing(_use, "or"), present(", and that spell can't be countered")
)
def restricted(
    uses: list[tuple[Pattern, ...]], is_safe: bool
) -> Callable[[Effects], Effects | None]:
    restriction, then = (
        Ability("restriction", when=joined(uses)),
        (uncounterable("self"),) * is_safe,
    )
    return amending(
        "add_mana", lambda old: replace(old, abilities=(*old.abilities, restriction), then=then)
    )


c.rider.means(
    "until end of turn , you don't lose this mana as steps and phases end",
    amending("add_mana", lambda old: replace(old, until="end-of-turn")),
)
c.change.means(
    "don't lose unspent mana as steps and phases end", (Effect("forbid", "doer", what="lose-mana"),)
)

_TAPPED = ("tapped",)
c.happens.means("is tapped for mana", (Pattern("mana", "doer", tags=_TAPPED),))
c.happens.phrase("tap(s)", c.party, "for mana")(
    lambda source: (Pattern("mana", group(source), "doer", tags=_TAPPED),)
)
_tapping = after("you tap", c.party).map(
    lambda source: Pattern("mana", group(source), "you", tags=_TAPPED)
) | (c.party << literal("is tapped")).map(
    lambda source: Pattern("mana", group(source), tags=_TAPPED)
)
_times = literal("twice").result(2) | (c.number << literal("times"))
_produces = (_times << literal("as much of that mana instead")).map(
    lambda count: Effect("change_mana", size=(count,))
) | (_mana << literal("instead of any other type and amount")).map(
    lambda mana: Effect("change_mana", what=mana)
)
c.standing.phrase("if", _tapping, "for mana , it produces", _produces)(
    lambda when, change: (replace(change, when=when),)
)

_on_it = after("spent to cast", literal("it|~") | literal("this spell|creature"))
c.each_of.phrase("color(s) of mana", _on_it)(lambda _: Count("colors-spent", "self"))
c.amount.phrase("the amount of mana spent to cast", c.party)(lambda of: Count("mana-spent", of))
c.condition.phrase("no mana was spent to cast", c.party)(
    lambda spell: Count("not", parts=(Count("mana-spent", spell),))
)


@c.condition.phrase(_mana, "was", _on_it)
def was_spent(mana: str, _: str) -> Amount | None:
    kinds = symbols(mana)
    spent = Count("mana-spent", "self", kinds[0])
    return compared("at-least", spent, len(kinds)) if len(set(kinds)) == 1 else None


@c.condition.phrase("at least", c.number, one_of(_SYMBOLS), "mana was", _on_it)
def enough_was_spent(count: Amount, color: str, _: str) -> Amount:
    return compared("at-least", Count("mana-spent", "self", _SYMBOLS[color]), count)


@c.rider.phrase("when that|this mana is spent to cast", spells, ",", slot, c.sentence)
def when_spent(
    kind: Filter, place: int, effects: Effects
) -> Callable[[Effects], Effects | None] | None:
    spell = replace(kind, zones=("stack",))
    ability = pronouns.settle(
        Ability("triggered", effects, when=(Pattern("cast", spell),)), -place * 20
    )
    if ability is None:
        return None
    return amending("add_mana", lambda old: replace(old, abilities=(*old.abilities, ability)))


c.clause.phrase(
    "choose a color . add an amount of mana of that color equal to your devotion to that color"
)(lambda: (Effect("add_mana", "you", what="devotion"),))
c.action.phrase(_adds, "one mana of any of", c.whose, "colors")(
    lambda objects: (replace(adding((), 1, "among")[0], source=objects),)
)
c.clause.phrase("for each color among", c.party, ", add one mana of that color")(
    lambda objects: (Effect("add_mana", "you", what="each-among", source=objects),)
)

c.descriptor.means("urza 's", Descriptor("type", (Quality("type", "urza's"),)))
