"""Miracle."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Pattern
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.objects import amounts
from arbitre.engine.rules.objects.object_abilities import KEYWORDS


@KEYWORDS.add("miracle")
@implements("2026-08-07", "702.94a")
def miracle(game: Game, ability: Ability) -> list[Ability]:
    revealed = Count("first-revealed")
    drawn = Pattern(
        "move", "self", origin="library", zone="hand", tags=("draw",), condition=revealed
    )
    cast = Effect("cast_now", what="miracle", cost=ability.cost, words=("may", "instead"))
    return [Ability("triggered", (cast,), when=(drawn,), zones=("hand",))]


@amounts.COUNTS.add("first-revealed")
def is_revealed_as_the_first(game: Game, item: StackItem, count: Count) -> int:
    """The draw in progress is not yet in the history."""
    player = item.controller
    is_first = not any(event.kind == "draw" and event.player is player for event in game.history)
    return is_first and game.choose(player, "reveal-miracle", ["yes", "no"]) == "yes"
