"""Ward."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Filter, Pattern, Quality
from arbitre.engine.model.state import GameEvent, StackItem
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack import object_effects
from arbitre.engine.rules.stack.effects import VERBS


@KEYWORDS.add("ward")
@implements("2026-08-07", "702.21a")
def ward(game: Game, ability: Ability) -> list[Ability]:
    targeted = Pattern("target", "self", Filter((Quality("opponent"),), ("player",)))
    toll = Effect("unless_pays", "that-player", cost=ability.cost, then=(Effect("counter_cause"),))
    return [Ability("triggered", (toll,), when=(targeted,))]


@VERBS.add("counter_cause")
def counter_cause(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """The spell or ability whose targeting triggered this one."""
    for cause in (event.item for event in item.events):
        for turn in (turn for turn in game.turns if cause and cause in turn.stack):
            if cause and cause.kind == "spell" and cause.source:
                return object_effects.move(game, item, [cause.source], "graveyard", "counter")
            turn.stack = [each for each in turn.stack if each is not cause]
            game.explain("ability-countered", subject=cause)
    return []
