"""Creating tokens."""

from __future__ import annotations

from dataclasses import replace

from parsy import alt

from arbitre.engine.model.abilities import Ability, Effect, Face
from arbitre.engine.model.phrases import Amount, Selector
from arbitre.engine.model.type_words import CARD_TYPES, COLORS
from arbitre.engine.rules.events.predefined_tokens import PREDEFINED
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, listing, literal, matching, one_of, present, sequence
from arbitre.oracle.meanings import Effects, X, at_once, times
from arbitre.oracle.parsers import peek, word_that
from arbitre.oracle.phrases.nouns import TYPE_WORDS
from arbitre.oracle.phrases.replacing import Outcome, outcome

_colors = listing(one_of([*COLORS.values(), "colorless"]))
_NOT_A_NAME = {
    "with",
    "that",
    "for",
    "and",
    "where",
    "then",
    "attached",
    "under",
    "if",
    "instead",
    "equal",
}
_named = after(
    "named",
    word_that(lambda word: word[0].isalnum() and word not in _NOT_A_NAME).at_least(1),
)


def _face(
    legendary: bool,
    size: str | None,
    colors: list[str],
    words: list[str],
    name: list[str],
    has: tuple[Ability, ...],
) -> Face | None:
    types = tuple(word for word in words if word in CARD_TYPES)
    subtypes = tuple(word for word in words if word not in CARD_TYPES)
    is_defined = any(each.defining and each.size[1:] for ability in has for each in ability.effects)
    if not types or ("creature" in types and size is None and not is_defined):
        return None
    return Face(
        " ".join(name or subtypes).title() or "Token",
        supertypes=("legendary",) * legendary,
        types=types,
        subtypes=subtypes,
        colors=tuple(color for color in colors if color != "colorless"),
        abilities=has,
        size=tuple(map(int, (size or "0/0").replace("x", "0").split("/"))),
    )


_with = after("with", c.granted).optional(())
_described = sequence(
    present("legendary"),
    matching(r"\d+/\d+|x/x").optional(),
    _colors,
    one_of(TYPE_WORDS).at_least(1),
    "token(s)",
    _named.optional([]),
    _with,
    _named.optional([]),
).combine(
    lambda a, size, colors, words, name, has, late: (
        (face := _face(a, size, colors, words, name or late, has))
        and Effect("token", size=(X, X) * (size == "x/x"), token=face)
    )
)
_kind = _described | alt(*(literal(f"{name} token(s)").result(name) for name in PREDEFINED)).map(
    lambda word: Effect("token", what=word)
)


def _tokens(count: Amount, is_tapped: bool, kind: Effect | None, each: Amount) -> Effect | None:
    return kind and replace(
        kind, amount=times(count, each), player="doer", words=("tapped",) * is_tapped
    )


tokens = sequence(
    c.number, present("tapped"), _kind, after("for each", c.each_of).optional(1)
).combine(_tokens)
_counted = sequence("a number of", present("tapped"), _kind, "equal to", c.amount).combine(
    lambda is_tapped, kind, count: _tokens(count, is_tapped, kind, 1)
)


@c.action.phrase("create(s)", listing(_counted | tokens))
def create(effects: list[Effect | None]) -> Effects | None:
    made = tuple(filter(None, effects))
    return None if None in effects or any(map(_is_an_aura, made)) else at_once(made)


@c.action.phrase("create(s)", tokens, "or", tokens)
def create_either(one: Effect | None, other: Effect | None) -> Effects | None:
    """`for each` after the second may be meant of both."""
    options = (create([one]) or ()) + (create([other]) or ())
    is_clear = [each.amount for each in options] == [1, 1]
    return (Effect("one_of", player="doer", then=options),) if is_clear else None


def _is_an_aura(effect: Effect) -> bool:
    return "aura" in (effect.token or PREDEFINED[effect.what][1]).subtypes


@c.action.phrase("create(s)", tokens, "attached to", c.party)
def create_attached(effect: Effect | None, host: Selector) -> Effects | None:
    if effect is None or not _is_an_aura(effect):
        return None
    return (replace(effect, to=host, words=(*effect.words, "attached")),)


@c.action.phrase(
    "create(s)", matching(r"\w[\w-]*").times(1, 4), ",", peek(literal("a legendary")), tokens
)
def create_legend(name: list[str], _: object, effect: Effect | None) -> Effects | None:
    if effect is None or effect.token is None:
        return None
    return (replace(effect, token=replace(effect.token, name=" ".join(name).title())),)


@outcome.phrase(peek(literal("that many")), tokens, "are created instead")
def other_tokens(_: str, new: Effect | None) -> Outcome:
    return lambda old: (
        replace(new, verb="other_tokens", player="you", when=old)
        if new and not new.size and old.kind == "create"
        else None
    )
