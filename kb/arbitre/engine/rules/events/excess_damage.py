"""Damage beyond what a permanent can take."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameEvent, GameObject
from arbitre.engine.rules.layers import instances
from arbitre.engine.rules.objects import characteristics

TO_CONTROLLER = "excess-to-controller"
"""The tag of damage whose excess is dealt to the permanent's controller instead."""


def moved(game: Game, hits: list[GameEvent]) -> list[GameEvent]:
    found: list[GameEvent] = []
    for hit in hits:
        others = sum(each.amount for each in hits if each.subject is hit.subject) - hit.amount
        if TO_CONTROLLER in hit.tags and isinstance(hit.subject, GameObject):
            found += split(game, hit, hit.subject, others)
        else:
            found.append(hit)
    return found


@implements("2026-08-07", "120.4a")
def split(game: Game, hit: GameEvent, permanent: GameObject, others: int) -> list[GameEvent]:
    """With several card types, the excess is the greatest that any of them gives."""
    left = [
        permanent.counters.get(counter, 0) - others
        for kind, counter in (("planeswalker", "loyalty"), ("battle", "defense"))
        if characteristics.is_a(game, permanent, kind)
    ]
    if characteristics.is_a(game, permanent, "creature"):
        left += [characteristics.size(game, permanent)[1] - sum(permanent.damage.values()) - others]
        left += [1] * instances.has(game, hit.source, "deathtouch")
    enough = max(0, min([hit.amount, *left]))
    if excess := hit.amount - enough:
        game.explain("excess-damage", subject=permanent, amount=excess, player=permanent.controller)
    return [replace(hit, amount=enough), replace(hit, subject=permanent.controller, amount=excess)]
