"""The replacement and prevention effects that an event meets, one after the other."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import Registry, hook
from arbitre.engine.model.state import ContinuousEffect, GameEvent, GameObject
from arbitre.engine.rules.events import bans, patterns
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import object_abilities, selectors

REPLACERS: Registry[Callable[[Game, ContinuousEffect, GameEvent], Sequence[GameEvent]]] = Registry()
"""By verb, what an effect makes of an event that its pattern fits."""
APPLICABLE: Registry[Callable[[Game, ContinuousEffect, GameEvent], object]] = Registry()
"""By verb, any further condition."""
FOR_LISTED_PERMANENTS = {"enter_with"}
"""The verbs that apply even to a permanent that a scenario starts with."""


def replaced(game: Game, event: GameEvent) -> list[GameEvent]:
    """What is to happen, once no effect is left to apply."""
    if not bans.can_happen(game, event):
        return []
    found = [effect for effect in _at_hand(game, event) if _applies(game, effect, event)]
    near = [effect for effect in found if is_in_range(game, effect, event)]
    if not near:
        return [event]
    effect = choose_one(game, event, near) if near[1:] else near[0]
    event.replaced_by += tuple(each.key for each in found if each is effect or each not in near)
    object_abilities.cite_keyword(game, effect.origin)
    instead = REPLACERS[effect.instruction.verb](game, effect, event)
    return [each for new in instead for each in replaced(game, new)]


def _at_hand(game: Game, event: GameEvent) -> list[ContinuousEffect]:
    found = continuous.in_force(game, *REPLACERS)
    if event.becomes:
        found = [effect for effect in found if not _is_about_itself(effect)]
        found += own_effects(game, event.becomes)
    return found


def _is_about_itself(effect: ContinuousEffect) -> bool:
    pattern = effect.instruction.when
    return bool(pattern and pattern.subject == "self" and pattern.zone == "battlefield")


@implements("2026-08-07", "614.12")
def own_effects(game: Game, entering: GameObject) -> list[ContinuousEffect]:
    """Those that it will have once it is there, and that speak of it alone."""
    abilities = object_abilities.of(patterns.preview(game, entering), entering, "static")
    own = continuous.generated((entering, ability) for ability in abilities)
    return [
        effect
        for effect in own
        if effect.instruction.verb in REPLACERS
        and _is_about_itself(effect)
        and continuous.is_active(game, effect)
    ]


def _applies(game: Game, effect: ContinuousEffect, event: GameEvent) -> bool:
    verb = effect.instruction.verb
    return (
        effect.amount != 0
        and ("listed" not in event.tags or verb in FOR_LISTED_PERMANENTS)
        and patterns.concerns(game, effect, event)
        and not has_applied(game, effect, event)
        and (verb not in APPLICABLE or bool(APPLICABLE[verb](game, effect, event)))
    )


@implements("2026-08-07", "614.5")
def has_applied(game: Game, effect: ContinuousEffect, event: GameEvent) -> bool:
    return effect.key in event.replaced_by or effect.key in game.trace.replacing


@hook
def is_in_range(game: Game, effect: ContinuousEffect, event: GameEvent) -> bool:
    return True


@implements("2004-draft", "419.9a")
@implements("2026-08-07", "616.1")
def choose_one(game: Game, event: GameEvent, effects: list[ContinuousEffect]) -> ContinuousEffect:
    chooser = selectors.player_of(event.becomes or event.subject)
    topic = "shield" if event.kind == "damage" else "replacement"
    item = game.choose(chooser, topic, [effect.origin for effect in effects])
    return next(effect for effect in effects if effect.origin is item)
