"""Sunburst."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, static
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Pattern
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.objects import amounts
from arbitre.engine.rules.objects.object_abilities import KEYWORDS


@KEYWORDS.add("sunburst")
@implements("2026-08-07", "702.44a", "702.44b")
def sunburst(game: Game, ability: Ability) -> list[Ability]:
    is_creature, colors = Count("printed-creature"), Count("colors-spent", "self")
    kinds = {"+1/+1": is_creature, "charge": Count("not", parts=(is_creature,))}
    enters = {
        kind: Pattern("move", "self", zone="battlefield", condition=so)
        for kind, so in kinds.items()
    }
    return [
        static(*(Effect("enter_with", amount=colors, what=k, when=p) for k, p in enters.items()))
    ]


@amounts.COUNTS.add("printed-creature")
def is_printed_creature(game: Game, item: StackItem, count: Count) -> int:
    return bool(item.source and "creature" in item.source.printed.types)
