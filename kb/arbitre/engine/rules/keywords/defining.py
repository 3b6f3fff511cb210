"""Keywords that give an object its types or its colors."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, static
from arbitre.engine.model.game import Game
from arbitre.engine.rules.keywords.pieces import YOUR_TURN
from arbitre.engine.rules.objects.object_abilities import KEYWORDS


@KEYWORDS.add("changeling")
@implements("2026-08-07", "702.73a", "604.3")
def changeling(game: Game, ability: Ability) -> list[Ability]:
    return [static(Effect("add_types", words=("every-creature-type",), defining=True), zones=())]


@KEYWORDS.add("devoid")
@implements("2026-08-07", "702.114a", "604.3")
def devoid(game: Game, ability: Ability) -> list[Ability]:
    return [static(Effect("set_color", defining=True), zones=())]


@KEYWORDS.add("living-metal")
@implements("2026-08-07", "702.161a")
def living_metal(game: Game, keyword: Ability) -> list[Ability]:
    animate = Effect("add_types", words=("artifact", "creature"))
    return [Ability("static", (animate,), condition=YOUR_TURN)]
