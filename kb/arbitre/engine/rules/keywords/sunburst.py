"""Sunburst."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, static
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Pattern
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.events import patterns
from arbitre.engine.rules.objects import amounts, characteristics
from arbitre.engine.rules.objects.object_abilities import KEYWORDS


@KEYWORDS.add("sunburst")
@implements("2026-08-07", "702.44a", "702.44b")
def sunburst(game: Game, ability: Ability) -> list[Ability]:
    is_creature, colors = Count("copiable-creature"), Count("colors-spent", "self")
    kinds = {"+1/+1": is_creature, "charge": Count("not", parts=(is_creature,))}
    enters = {
        kind: Pattern("move", "self", zone="battlefield", condition=so)
        for kind, so in kinds.items()
    }
    return [
        static(*(Effect("enter_with", amount=colors, what=k, when=p) for k, p in enters.items()))
    ]


@amounts.COUNTS.add("copiable-creature")
def is_creature_before_type_changes(game: Game, item: StackItem, count: Count) -> int:
    obj = item.source
    return bool(
        obj and "creature" in characteristics.copiable(patterns.seeing(game, obj), obj).types
    )
