"""Regeneration."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Pattern
from arbitre.engine.model.state import ContinuousEffect, GameEvent, GameObject, StackItem
from arbitre.engine.rules.events import happening, replacing, tapping, zones
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import selectors
from arbitre.engine.rules.stack.effects import VERBS

DESTROYED = Pattern("move", "self", origin="battlefield", tags=("destroy",))


@VERBS.add("regeneration_shield")
@implements("2026-08-07", "701.19a", "614.4")
def give_shield(game: Game, item: StackItem, effect: Effect) -> None:
    shield = Effect("regenerate", when=DESTROYED, words=("once",), until="end-of-turn")
    for permanent in selectors.permanents(game, item, effect.subject):
        continuous.create(game, item, shield, [permanent])
        game.explain("regeneration-shield", subject=permanent)


@replacing.APPLICABLE.add("regenerate")
@implements("2026-08-07", "701.19c")
def can_regenerate(game: Game, shield: ContinuousEffect, event: GameEvent) -> bool:
    if "no-regeneration" in event.tags or continuous.applying_to(
        game, event.subject, "no_regeneration"
    ):
        game.explain("no-regeneration", subject=event.subject)
        return False
    return True


@replacing.REPLACERS.add("regenerate")
@implements("2026-08-07", "614.8", "701.19a", "701.19b")
def regenerate(game: Game, shield: ContinuousEffect, event: GameEvent) -> list[GameEvent]:
    permanent = event.subject
    game.because("614.8", "701.19b" if shield.static else "701.19a")
    game.explain("regenerates", subject=permanent)
    if isinstance(permanent, GameObject):
        permanent.damage = {}
        happening.perform(game, tapping.events("tap", [permanent]))
        zones.remove_from_combat(game, permanent)
    return []
