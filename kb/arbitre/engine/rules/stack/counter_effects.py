"""The kinds of counter that create replacement and prevention effects."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.phrases import Count, Pattern
from arbitre.engine.model.state import ContinuousEffect, GameEvent, GameObject, StackItem
from arbitre.engine.rules.events import replacing


def from_counters(game: Game, event: GameEvent) -> list[ContinuousEffect]:
    if not isinstance(obj := event.subject, GameObject) or obj.zone != "battlefield":
        return []
    item = StackItem(obj, obj.controller)
    return [
        ContinuousEffect(effect, item, obj.timestamp, static=(obj, kind, place))
        for kind in obj.counters
        if kind in _RULES
        for place, effect in enumerate(_RULES[kind](game))
    ]


def _losing_one(kind: str) -> tuple[Ability, ...]:
    return (Ability("spell", (Effect("remove_counters", amount=1, what=kind),)),)


@implements("2026-08-07", "122.1c")
def shield(game: Game) -> list[Effect]:
    destroyed = Pattern("move", "self", tags=("destroy",), condition=Count("number", "that-source"))
    return [
        Effect("instead", when=destroyed, abilities=_losing_one("shield")),
        Effect("prevent", when=Pattern("damage", "self"), abilities=_losing_one("shield")),
    ]


@implements("2026-08-07", "122.1d")
def stun(game: Game) -> list[Effect]:
    return [Effect("instead", when=Pattern("untap", "self"), abilities=_losing_one("stun"))]


@implements("2026-08-07", "122.1h")
def finality(game: Game) -> list[Effect]:
    dies = Pattern("move", "self", origin="battlefield", zone="graveyard")
    return [Effect("change_zone", when=dies, zone="exile")]


@ahead_of(replacing.name_its_rule)
def name_the_counter(game: Game, effect: ContinuousEffect) -> None:
    if isinstance(key := effect.key, tuple) and not effect.origin.ability and key[1] in _RULES:
        game.explain_under(_RULES[key[1]], "by-counter", subject=effect.origin, counter=key[1])


_RULES = {"shield": shield, "stun": stun, "finality": finality}
replacing.BY_RULE.append(from_counters)
