"""How clauses make sentences, and sentences an ability's instructions."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from parsy import seq

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import (
    Amount,
    Condition,
    Selector,
)
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import (
    after,
    after_quote,
    listing,
    literal,
)
from arbitre.oracle.meanings import (
    Effects,
    X,
    done_by,
    is_player,
    joined,
    swapped,
)


@c.clause.phrase(c.action)
def imperative(effects: Effects) -> Effects:
    return done_by("you", effects)


@c.clause.phrase(c.party, c.action, after("[,] and|then", c.action).many())
def player_acts(who: Selector, first: Effects, more: list[Effects]) -> Effects | None:
    return done_by(who, joined([first, *more])) if is_player(who) else None


@c.clause.phrase(c.party, c.behaviour)
def object_acts(what: Selector, effects: Effects) -> Effects | None:
    return None if is_player(what) else done_by(what, effects)


@c.action.phrase("may", listing(c.action, "and|then"))
def may(actions: list[Effects]) -> Effects:
    return (Effect("may", player="doer", then=joined(actions)),)


@c.sentence.phrase("[then]", c.clause, after("[,] [and|then]", c.clause).many())
def clauses(first: Effects, more: list[Effects]) -> Effects:
    return joined([first, *more])


@c.sentence.phrase("[then] if", c.condition, ",", c.sentence)
def on_condition(condition: Condition, effects: Effects) -> Effects:
    return (Effect("if", condition=condition, then=effects),)


@c.rider.phrase("if you|they do ,", c.sentence)
def if_done(effects: Effects) -> Callable[[Effects], Effects | None]:
    def change(so_far: Effects) -> Effects | None:
        *earlier, last = so_far
        return (*earlier, replace(last, then=last.then + effects)) if last.verb == "may" else None

    return change


def _with_x(effects: Effects, x: Amount | None) -> Callable[[Effects], Effects | None]:
    return lambda so_far: so_far + effects if x is None else swapped(so_far + effects, X, x)


_plain = seq(c.sentence, after(", where x is", c.amount).optional()).combine(_with_x)
_stop = literal(".") | after_quote


@c.instructions.phrase(_plain << _stop, ((c.rider << _stop) | (_plain << _stop)).many())
def sentences(*changes: Any) -> Effects | None:
    effects: Effects | None = ()
    for change in (changes[0], *changes[1]):
        effects = None if effects is None else change(effects)
    return effects
