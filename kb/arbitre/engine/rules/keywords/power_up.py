"""Power-up."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.mana_symbols import Symbols, symbols
from arbitre.engine.model.phrases import Count
from arbitre.engine.model.state import ContinuousEffect
from arbitre.engine.rules.keywords.pieces import ENTERS
from arbitre.engine.rules.objects import characteristics
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack import total_cost


@KEYWORDS.add("power-up")
@implements("2026-08-07", "702.193a")
def power_up(game: Game, keyword: Ability) -> list[Ability]:
    """It holds the ability that follows it."""
    (old,) = keyword.effects[0].abilities
    entered = Count("happened", events=(ENTERS,))
    less = Effect("cost_less", amount=entered, words=("mana-cost",))
    return [replace(old, cost=(*old.cost, less), limits=(*old.limits, "once"))]


@ahead_of(total_cost.mana_named)
@implements("2026-08-07", "702.193b")
def by_its_mana_cost(game: Game, change: ContinuousEffect) -> Symbols:
    """Each symbol then reduces the cost as any reduction does."""
    source = change.origin.source
    if source is None or "mana-cost" not in change.instruction.words:
        return ()
    return symbols(characteristics.of(game, source).cost)
