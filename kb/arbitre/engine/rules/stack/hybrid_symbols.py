"""Announcing how each hybrid or Phyrexian symbol will be paid."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.mana_symbols import MANA_TYPES, symbols
from arbitre.engine.model.state import GameEvent
from arbitre.engine.rules.events import patterns
from arbitre.engine.rules.layers import continuous

_HALVES = {**MANA_TYPES, "2": "generic", "P": "life"}


@implements("2026-08-07", "118.13a")
def announce(game: Game, action: GameEvent, cost: Sequence[Effect]) -> list[Effect]:
    """Nothing, unless a change of the cost depends on it. The payment then tries every way."""
    mana = [part for part in cost if part.verb == "pay_mana"]
    open_ones = [s for part in mana for s in symbols(part.what) if "/" in s]
    if game.scenario.mana == "free" or not any(_matters(game, action, s) for s in open_ones):
        return []
    owed = [part for part in cost if part not in mana]
    for part in mana:
        what = part.what
        for symbol in (each for each in symbols(part.what) if "/" in each):
            halves = {_HALVES[half]: half for half in symbol.split("/")}
            half = halves[game.choose(action.player, "half", list(halves))]
            what = what.replace(f"{{{symbol}}}", "" if half == "P" else f"{{{half}}}", 1)
            owed += [Effect("pay_life", amount=2)] * (half == "P")
        owed.append(replace(part, what=what))
    return owed


def _matters(game: Game, action: GameEvent, symbol: str) -> bool:
    for effect in continuous.in_force(game, "cost_less", "cost_at_least"):
        change = effect.instruction
        changes_size = symbol[0] == "2" or (symbol[-1] == "P" and change.verb == "cost_at_least")
        is_named = not set(symbols(change.what)).isdisjoint(symbol.split("/"))
        if (changes_size or is_named) and patterns.concerns(game, effect, action):
            return True
    return False
