"""The events of attacking and blocking, on which abilities trigger."""

from __future__ import annotations

from collections.abc import Iterator

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Pattern, parts_of
from arbitre.engine.model.state import Combat, GameEvent, GameObject, StackItem
from arbitre.engine.rules.events import happening

_BY_KIND = {"blocked": ["509.3c"], "blocked-by": ["509.3d"], "unblocked": ["509.3g", "508.3f"]}


def _fired_by(game: Game, events: list[GameEvent]) -> Iterator[tuple[StackItem, Pattern]]:
    """They are matched now, against the creatures as they are, and never again."""
    waiting = len(game.triggered)
    happening.perform(game, events)
    for item in game.triggered[waiting:]:
        for pattern in item.ability.when if item.ability and item.events else ():
            if pattern.kind == item.events[0].kind and not game.format_1:
                yield item, pattern


@implements("2026-08-07", "508.1m", "508.2a", "508.3a", "508.3b", "508.3c", "508.3d", "508.3e")
def on_attacks(game: Game, attacks: list[GameEvent]) -> None:
    """Each event has the creature, its controller and what it attacks."""
    for item, pattern in _fired_by(game, attacks):
        if pattern.player is None:
            wording = "508.3b" if pattern.subject is None else "508.3a"
        else:
            wording = "508.3c" if pattern.subject else "508.3e" if pattern.other else "508.3d"
        game.because(wording, "508.1m", "508.2a")
        game.explain("combat-trigger", subject=item, creature=item.events[0].subject)


def block_events(combat: Combat) -> list[GameEvent]:
    """One for each attacker, and two for each pair of a blocker and an attacker."""
    events = [
        GameEvent("blocked" if each in combat.blocked else "unblocked", each, each.controller)
        for each in combat.fighting(combat.attacks)
    ]
    for blocker in combat.fighting(combat.blocks):
        for attacker in combat.blocks[blocker]:
            events.append(GameEvent("block", blocker, blocker.controller, other=attacker))
            events.append(blocked_by(attacker, blocker))
    return events


def blocked_by(attacker: GameObject, blocker: GameObject) -> GameEvent:
    return GameEvent("blocked-by", attacker, attacker.controller, other=blocker)


@implements("2026-08-07", "509.1i", "509.3a", "509.3b", "509.3c", "509.3d", "509.3f", "509.3g")
@implements("2026-08-07", "508.3f", "509.3e")
def on_blocks(game: Game, events: list[GameEvent]) -> None:
    for item, pattern in _fired_by(game, events):
        wording = _BY_KIND.get(pattern.kind) or ["509.3b" if pattern.other else "509.3a"]
        wording = ["509.3e"] if _counts_foes(pattern) else wording
        game.because(*wording, "509.1i", *["509.3f"] * (pattern.kind != "unblocked"))
        game.explain("combat-trigger", subject=item, creature=item.events[0].subject)


def _counts_foes(pattern: Pattern) -> bool:
    return any(part in ("blocks", "blocked-by") for part in parts_of(pattern.condition))
