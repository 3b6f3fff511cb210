"""Copies of permanents and cards, with their exceptions."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from parsy import Parser

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Amount, Condition, Filter, Pattern, Pick, Selector
from arbitre.engine.model.type_words import CARD_TYPES
from arbitre.engine.rules.layers.ability_changes import GRANTER
from arbitre.engine.rules.layers.operations import layer_of
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import (
    Category,
    after,
    after_quote,
    listing,
    literal,
    one_of,
    present,
    sequence,
    slot,
)
from arbitre.oracle.meanings import Effects, joined, swapped
from arbitre.oracle.phrases.changes import Duration, is_changed, lasting
from arbitre.oracle.phrases.parties import parties

exception = Category("an exception to a copy")
"""Effects on `doer`."""
_IT = literal("it|they|he|she") | literal("the token(s)")
_stop = literal(".") | after_quote
_THIS = (Effect("grant", "doer", words=("this-ability",)),)
_one_change = (
    literal("has this ability").result(_THIS)
    | (c.change << literal("[,] and this ability")).map(lambda gains: gains + _THIS)
    | c.change
)


@exception.phrase(_IT, listing(_one_change))
def is_otherwise(_: str, changes: list[Effects]) -> Effects | None:
    effects = tuple(replace(each, when=None) for each in joined(changes))
    fits = all(layer_of(e) or e.verb == "enter_with" for e in effects)
    is_plain = not any(
        e.verb in ("copy", "boost")
        or e.source
        or "only" in e.words
        or (e.when and e.when.condition)
        for e in joined(changes)
    )
    return effects if fits and is_plain else None


exception.means("it doesn't copy that creature 's color", (Effect("keep_color", "doer"),))
exception.means("its|his|her name is ~", (Effect("set_name", "doer"),))
_if_it_is = after("if it 's a|an", one_of(CARD_TYPES))


@exception.phrase(_if_it_is, ",", listing(exception))
def if_it_is(kind: str, more: list[Effects]) -> Effects:
    return (Effect("if_copy_is", "doer", what=kind, then=joined(more)),)


@exception.phrase("it enters with an additional", c.counter_kind, "counter on it", _if_it_is)
def counter_if_it_is(counter: str, kind: str) -> Effects:
    return if_it_is(kind, [(Effect("enter_with", "doer", 1, counter),)])


def _exceptions(found: list[Effects]) -> Effects:
    """They have no subject for a later pronoun to mean, and the card's name means the copy."""
    return swapped(swapped(joined(found), "doer", "you"), GRANTER, "self")


_except = after(
    "[,] except",
    sequence(
        exception, after(", [and]", exception).many(), after("and [,]", exception).many()
    ).combine(lambda first, middle, last: _exceptions([first, *middle, *last])),
).optional(())
_any: Parser = sequence("any", slot, c.noun).combine(lambda place, noun: Pick(noun.filter, place))
_model = _any | c.party


def _only_changes(exceptions: Effects) -> bool:
    return not any(each.verb in ("enter_with", "if_copy_is") for each in exceptions)


@c.ability.phrase(
    (after("if", c.condition) << literal(",")).optional(),
    present("you may have"),
    c.party,
    "enter(s) [the battlefield]",
    present("tapped"),
    "as a copy of",
    _model,
    _except,
    _stop,
)
def enters_as_copy(
    condition: Condition | None,
    may: bool,
    whom: Selector,
    tapped: bool,
    model: Selector,
    exceptions: Effects,
    _: object,
) -> tuple[Ability, ...] | None:
    if not (whom == "self" or isinstance(whom, Filter)) or isinstance(model, Filter):
        return None
    words, when = (
        ("may",) * may + ("tapped",) * tapped,
        Pattern("move", whom, zone="battlefield", condition=condition),
    )
    effect = Effect("enter_as_copy", source=model, words=words, when=when, otherwise=exceptions)
    return (Ability("static", (effect,)),)


@c.change.phrase("become(s) [a] copy|copies of", c.party, _except)
def becomes_copy(model: Selector, exceptions: Effects) -> Effects | None:
    is_one = not isinstance(model, Filter) and _only_changes(exceptions)
    return (Effect("copy", "doer", source=model, otherwise=exceptions),) if is_one else None


@c.clause.phrase(parties, "become(s) [a] copy|copies of", c.party, c.duration, _except)
def becomes_copy_for(
    whom: Selector, model: Selector, time: Duration, exceptions: Effects
) -> Effects | None:
    change = becomes_copy(model, exceptions)
    return change and lasting(is_changed(whom, [change]), time)


@c.action.phrase(
    "create(s)",
    c.number,
    (
        literal("tapped and attacking").result(("tapped", "attacking"))
        | literal("tapped").result(("tapped",))
    ).optional(()),
    "token(s) that 's|are [a] copy|copies of",
    c.party,
    _except,
)
def token_copy(
    count: Amount, words: tuple[str, ...], model: Selector, exceptions: Effects
) -> Effects | None:
    if not _only_changes(exceptions) or any(each.verb == "keep_color" for each in exceptions):
        return None
    return (
        Effect(
            "token_copy",
            amount=count,
            player="doer",
            source=model,
            words=words,
            otherwise=exceptions,
        ),
    )


@c.rider.phrase("if", c.condition, ", create", c.number, "of those tokens instead")
def more_tokens(condition: Condition, count: Amount) -> Callable[[Effects], Effects | None]:
    def change(so_far: Effects) -> Effects | None:
        *earlier, last = so_far
        more = (replace(last, amount=count),)
        either = Effect("if", condition=condition, then=more, otherwise=(last,), words=("instead",))
        return (*earlier, either) if last.verb in ("token", "token_copy") else None

    return change
