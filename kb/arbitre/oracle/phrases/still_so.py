"""Sentences that say what an object still is, or is from the start."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from arbitre.engine.model.abilities import Effect
from arbitre.engine.rules.events.timestamps import STATED
from arbitre.engine.rules.layers.operations import layer_of
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after_quote, literal, sequence
from arbitre.oracle.meanings import Effects, mentions, swapped
from arbitre.oracle.parsers import peek
from arbitre.oracle.phrases.becoming import type_word
from arbitre.oracle.phrases.changes import lasting

Rider = Callable[[Effects], Effects | None]


def with_last(so_far: Effects, change: Callable[[Effect], Effect | None]) -> Effects | None:
    """The last instruction may be inside a `may` or an `if`."""
    *earlier, last = so_far
    if last.verb in ("may", "if") and last.then and not last.otherwise:
        inner = with_last(last.then, change)
        return inner and (*earlier, replace(last, then=inner))
    changed = change(last)
    return (*earlier, changed) if changed else None


def keeping_types(effect: Effect) -> Effect | None:
    first, *rest = (
        replace(each, verb="add_types") if each.verb == "set_types" else each
        for each in (effect, *effect.then)
    )
    return replace(first, then=tuple(rest)) if mentions(effect, "set_types") else None


still = literal("it|they|he|she 's|'re still [a|an]") >> type_word.at_least(1)


@c.rider.phrase(still)
def is_still(_: list[str]) -> Rider:
    def change(so_far: Effects) -> Effects | None:
        # What it may do besides, as in `and can't be blocked`, stands after its new types.
        for end in range(len(so_far), 0, -1):
            if kept := with_last(so_far[:end], keeping_types):
                return kept + so_far[end:]
        return None

    return change


@c.rider.phrase(
    peek(sequence(c.party, literal("is|are|'s|'re|has|have"))),
    c.standing,
    peek(literal(".")) | after_quote,
)
def is_so_from_the_start(_: object, effects: Effects, __: object) -> Rider:
    """What is said to be so of a card that is put onto the battlefield is so as it enters."""

    def on_entering(put: Effect) -> Effect | None:
        stated = tuple(
            replace(each, zone=STATED) for each in swapped(effects, effects[0].subject, "you")
        )
        # One that only becomes an Aura on the way would be given nothing to enchant.
        is_modelled = put.verb == "put_onto_battlefield" and not mentions(stated, "aura")
        return replace(put, otherwise=stated) if is_modelled else None

    def as_created(made: Effect) -> Effect | None:
        """Said straight after, an ability is part of what a token is."""
        if made.token is None or effects[1:] or effects[0].verb != "grant" or effects[0].then:
            return None
        abilities = made.token.abilities + effects[0].abilities
        return replace(made, token=replace(made.token, abilities=abilities))

    def change(so_far: Effects) -> Effects | None:
        if str(effects[0].subject).startswith("?") and (made := with_last(so_far, as_created)):
            return made
        if not mentions(so_far, "put_onto_battlefield"):
            return lasting(effects, ("", None)) and so_far + effects
        is_pronoun = str(effects[0].subject).startswith("?")
        return (
            with_last(so_far, on_entering) if is_pronoun and all(map(layer_of, effects)) else None
        )

    return change
