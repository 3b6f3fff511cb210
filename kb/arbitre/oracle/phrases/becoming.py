"""What an object is or becomes: its types, its colours and its size."""

from __future__ import annotations

from dataclasses import replace
from string import capwords
from typing import NamedTuple

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Amount, Pattern, Selector
from arbitre.engine.model.type_words import COLORS, SUPERTYPES
from arbitre.engine.rules.events.timestamps import STATED
from arbitre.engine.rules.layers.blanks import ANY, CHOSEN
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import (
    Category,
    after,
    listing,
    literal,
    one_of,
    present,
    proper_name,
    sequence,
)
from arbitre.oracle.meanings import Effects, joined, mentions, swapped
from arbitre.oracle.phrases.changes import size
from arbitre.oracle.phrases.nouns import TYPE_WORDS, plural


class Kind(NamedTuple):
    """`4/4 red Dragon creature`. With no word on colour, `colors` is None."""

    size: tuple[Amount, ...] = ()
    colors: tuple[str, ...] | None = None
    types: tuple[str, ...] = ()


kind = Category("what something is")
_SINGULAR = {form: word for word in (*TYPE_WORDS, *SUPERTYPES) for form in (plural(word), word)}
type_word = one_of(_SINGULAR).map(_SINGULAR.get)
_colors = listing(one_of(COLORS.values())).map(tuple) | literal("colorless").result(())
_supertypes = one_of(SUPERTYPES).many()
for words, meaning in {
    "all colors": Kind(colors=tuple(COLORS.values())),
    "the color of your choice": Kind(colors=(f"{ANY}color",)),
    "the chosen color": Kind(colors=(f"{CHOSEN}color",)),
    "that color": Kind(colors=(f"{CHOSEN}color",)),
    "the creature type of your choice": Kind(types=(f"{ANY}creature-type",)),
    "the basic land type of your choice": Kind(types=(f"{ANY}land-type",)),
    "the chosen [creature] type": Kind(types=(f"{CHOSEN}type",)),
    "that type": Kind(types=(f"{CHOSEN}type",)),
    "every|all creature type(s)": Kind(types=("every-creature-type",)),
    "every basic land type": Kind(types=("every-basic-land-type",)),
}.items():
    kind.means(words, meaning)
kind.phrase(_colors)(lambda colors: Kind(colors=colors))
kind.phrase("[a|an]", size)(Kind)
kind.phrase(listing(one_of(SUPERTYPES)))(lambda words: Kind(types=tuple(words)))


@kind.phrase(
    "[a|an]",
    _supertypes,
    size.optional(()),
    _supertypes,
    _colors.optional(),
    listing(after("[a|an]", type_word.at_least(1))).optional([]),
)
def of_types(
    first: list[str],
    new_size: tuple[Amount, ...],
    second: list[str],
    colors: tuple[str, ...] | None,
    types: list[list[str]],
) -> Kind | None:
    words = (*first, *second, *joined(types))
    return Kind(new_size, colors, words) if words else None


def sized(new: tuple[Amount, ...], *which: str) -> Effects:
    return (Effect("set_size", "doer", size=new, words=which),)


base_size = (
    after("base power and [base] toughness", size).map(sized)
    | after("[base] power and [base] toughness each equal to", c.amount).map(
        lambda n: sized((n, n))
    )
    | sequence(
        "base", one_of(["power", "toughness"]), c.number | after("equal to", c.amount)
    ).combine(lambda which, count: sized((count,), which))
)
_EVERY_TYPE = (Effect("add_types", "doer", words=("every-creature-type",)),)
_feature = (
    base_size
    | literal("all creature types").result(_EVERY_TYPE)
    | c.granted.map(lambda given: (Effect("grant", "doer", abilities=given),))
)
_name = after("named", proper_name).map(
    lambda name: (Effect("set_name", "doer", what=capwords(name)),)
)
_features = sequence(
    _name.optional(()),
    after("with", listing(_feature)).map(joined).optional(()),
    _name.optional(()),
).map(joined)
_besides = after(
    "in addition to its|their|his|her other", listing(literal("[creature|land] colors|types"))
) | (literal("that 's|are still [a|an]") >> type_word).result(["types"])


def described(what: Kind, kept: list[str]) -> Effects:
    """`kept` names what it keeps besides: its `types`, its `colors`."""
    effects = list(sized(what.size)) if what.size else []
    if what.colors is not None:
        verb = "add_color" if "colors" in kept else "set_color"
        effects.insert(0, Effect(verb, "doer", words=what.colors))
    if what.types:
        only_adds = "types" in kept or set(what.types) <= {"every-creature-type", *SUPERTYPES}
        effects.insert(
            0, Effect("add_types" if only_adds else "set_types", "doer", words=what.types)
        )
    return tuple(effects)


@c.change.phrase(
    literal("is|are|'s|'re|become(s)"),
    present("also"),
    kind,
    _besides.optional([]),
    _features,
    _besides.optional([]),
)
def becomes(
    verb: str, also: bool, what: Kind, kept: list[str], features: Effects, more: list[str]
) -> Effects:
    effects = described(what, [*kept, *more, *["types", "colors"] * also]) + features
    zone = "" if verb.startswith("become") else STATED
    return tuple(replace(each, zone=zone) for each in effects)


_option = sequence(kind, _features).combine(
    lambda what, more: Effect(
        "option", "you", then=swapped(described(what, ["types"]) + more, "doer", "you")
    )
)


@c.ability.phrase(
    "as",
    c.party,
    "enters [the battlefield]",
    literal("or is turned face up").result(True).optional(False),
    ", it becomes your choice of",
    listing(_option, "or"),
    _besides.optional(),
    ".",
)
def enters_as_chosen(
    whom: Selector, or_turns: bool, options: list[Effect], _: object
) -> tuple[Ability, ...] | None:
    when = Pattern("move", "self", zone="battlefield")
    issized = all(mentions(option, "set_size") for option in options)
    effect = Effect("enter_as_chosen", when=when, otherwise=tuple(options))
    take = Effect("take_chosen_size", otherwise=effect.otherwise)
    turning = [Ability("as-it-turns", (take,), when=(Pattern("turn-up", "self"),))] * or_turns
    return (Ability("static", (effect,)), *turning) if whom == "self" and issized else None


c.change.phrase("has|have", listing(_feature))(
    lambda found: joined(found) if any(each.verb == "set_size" for each in joined(found)) else None
)
c.change.means("gain(s) all creature types", _EVERY_TYPE)


@c.change.phrase(
    literal("isn't|aren't") | literal("is|are|'s no|not [longer]"),
    "[a|an]",
    type_word,
)
def is_not(_: str, word: str) -> Effects:
    return (Effect("lose_types", "doer", words=(word,)),)
