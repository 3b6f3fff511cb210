"""Keywords that are characteristic-defining abilities."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, static
from arbitre.engine.model.game import Game
from arbitre.engine.rules.objects.object_abilities import KEYWORDS


@KEYWORDS.add("changeling")
@implements("2026-08-07", "702.73a", "604.3")
def changeling(game: Game, ability: Ability) -> list[Ability]:
    return [static(Effect("add_types", words=("every-creature-type",), defining=True), zones=())]


@KEYWORDS.add("devoid")
@implements("2026-08-07", "702.114a", "604.3")
def devoid(game: Game, ability: Ability) -> list[Ability]:
    return [static(Effect("set_color", defining=True), zones=())]
