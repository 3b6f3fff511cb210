"""Effects that let a player play more lands."""

from __future__ import annotations

from arbitre.engine.model.abilities import Ability, Effect, static
from arbitre.engine.model.phrases import Amount, Selector
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import sequence
from arbitre.oracle.meanings import Effects, is_player

_more = sequence(c.party, "may play [up to]", c.number, "additional land(s)")


@c.ability.phrase(_more, "on|during each of your|their turns .")
def each_turn(more: tuple[Selector, Amount]) -> tuple[Ability, ...] | None:
    return (static(Effect("more_lands", *more)),) if is_player(more[0]) else None


@c.clause.phrase(_more, "this turn")
def this_turn(more: tuple[Selector, Amount]) -> Effects | None:
    return (Effect("more_lands", *more, until="end-of-turn"),) if is_player(more[0]) else None
