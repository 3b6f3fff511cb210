"""Controlling another player."""

from __future__ import annotations

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import Selector
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import literal
from arbitre.oracle.meanings import Effects, is_player


@c.clause.phrase(
    "you",
    literal("control") | literal("gain control of"),
    c.party,
    "during",
    literal("their") | literal("that player 's"),
    "next turn",
)
def control_player(_: str, whom: Selector, __: str) -> Effects | None:
    return (Effect("control_player", whom),) if is_player(whom) else None
