"""What `where X is` makes of X."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, cast

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import Amount, Count, Pick, Result, parts_of, rewritten
from arbitre.oracle.meanings import Effects, X, mentions, pronouns_in, swapped


def with_x(effects: Effects, x: Amount, place: int) -> Effects | None:
    """X is worked out once, so it is noted first if several instructions use it."""
    parts = list(parts_of(effects))
    if any(isinstance(p, Effect) and "{X}" in p.what and p.amount is None for p in parts):
        return None
    x = Count("not-negative", parts=(x,)) if {"power", "toughness", "sum"} & set(parts_of(x)) else x
    users = [p for p in parts if isinstance(p, Effect) and X in parts_of(p, ("then", "otherwise"))]
    is_for_targets = any(isinstance(p, Pick) and p.targeted and mentions(p, X) for p in parts)
    note = Effect("note_amount", amount=x, slot=place)
    if not users[1:] or is_for_targets:
        return (note, *swapped(effects, X, x))
    if pronouns_in(x) and any(isinstance(part, Pick) for part in parts):
        return None
    return (note, *swapped(effects, X, Count("that-much", Result(place))))


def is_note(part: object) -> bool:
    return isinstance(part, Effect) and part.verb == "note_amount"


def with_notes_used(effects: Effects) -> Effects | None:
    """A later sentence's X is the same. A note that nothing uses is dropped."""
    notes = [part for part in parts_of(effects, ("token",)) if is_note(part)]
    if not notes:
        return effects
    if mentions(effects, X):
        if notes[1:] or mentions(effects[: _place_of(notes[0], effects)], X):
            return None
        effects = swapped(effects, X, Count("that-much", Result(notes[0].slot)))

    def kept(some: Effects) -> Effects:
        return tuple(e for e in some if not is_note(e) or mentions(effects, Result(e.slot)))

    def pruned(part: Any) -> Any:
        if isinstance(part, Effect):
            return replace(part, then=kept(part.then), otherwise=kept(part.otherwise))
        return part

    return kept(cast(Effects, rewritten(effects, pruned, ("token",))))


def _place_of(note: Effect, effects: Effects) -> int:
    return next(place for place, each in enumerate(effects) if mentions(each, note))
