"""Living metal."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.rules.keywords.cost_words import YOUR_TURN
from arbitre.engine.rules.objects.object_abilities import KEYWORDS


@KEYWORDS.add("living-metal")
@implements("2026-08-07", "702.161a")
def living_metal(game: Game, keyword: Ability) -> list[Ability]:
    animate = Effect("add_types", words=("artifact", "creature"))
    return [Ability("static", (animate,), condition=YOUR_TURN)]
