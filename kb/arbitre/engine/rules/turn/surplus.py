"""The state-based actions on counters and Roles of which there are too many."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameEvent, GameObject
from arbitre.engine.rules.events import zones
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, characteristics, selectors
from arbitre.engine.rules.stack import effects
from arbitre.engine.rules.turn import findings, state_based

effects.RULE_CHANGES.add("counter_limit")


def _removing(obj: GameObject, kind: str, amount: int) -> GameEvent:
    return GameEvent("remove-counters", obj, obj.controller, amount=amount, what=kind)


@implements("2026-08-07", "704.5q", "122.3")
def opposite_counters(game: Game) -> list[GameEvent]:
    events = []
    for obj in game.battlefield():
        pairs = min(obj.counters.get("+1/+1", 0), obj.counters.get("-1/-1", 0))
        if findings.found(game, pairs > 0, obj, "opposite-counters"):
            events += [_removing(obj, "+1/+1", pairs), _removing(obj, "-1/-1", pairs)]
    return events


@implements("2026-08-07", "704.5r", "122.4")
def counters_past_a_limit(game: Game) -> list[GameEvent]:
    events = []
    for limit in continuous.in_force(game, "counter_limit"):
        kind = limit.instruction.what
        most = amounts.value(game, limit.origin, limit.instruction.amount)
        for obj in selectors.permanents(game, limit.origin, limit.instruction.subject):
            excess = obj.counters.get(kind, 0) - most
            if findings.found(game, excess > 0, obj, "too-many-counters"):
                events.append(_removing(obj, kind, excess))
    return sorted(events, key=lambda event: -event.amount)


@implements("2026-08-07", "704.5z", "303.7a")
def older_roles(game: Game) -> list[GameEvent]:
    roles = [obj for obj in characteristics.permanents(game, "role") if obj.attached]
    newest = {
        (role.attached, role.controller): role
        for role in sorted(roles, key=lambda obj: obj.timestamp)
    }
    return [
        zones.moving(role, "graveyard", "put")
        for role in roles
        if findings.found(game, role not in newest.values(), role, "older-role")
    ]


state_based.FURTHER += [opposite_counters, counters_past_a_limit, older_roles]
