"""Umbra armor."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, static
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Pattern
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.objects import selectors
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack.effects import VERBS


@KEYWORDS.add("umbra-armor")
@implements("2026-08-07", "702.89a")
def umbra_armor(game: Game, ability: Ability) -> list[Ability]:
    destroyed = Pattern("move", "attached", origin="battlefield", tags=("destroy",))
    instead = Ability("spell", (Effect("remove_damage", "that"), Effect("destroy")))
    return [static(Effect("instead", when=destroyed, abilities=(instead,)))]


@VERBS.add("remove_damage")
def remove_damage(game: Game, item: StackItem, effect: Effect) -> None:
    for permanent in selectors.permanents(game, item, effect.subject):
        permanent.damage = {}
