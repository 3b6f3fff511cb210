"""The abilities that trigger on attacks and blocks."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Pattern
from arbitre.engine.model.state import GameEvent
from arbitre.engine.rules.events import happening

_BY_EVENT = {"blocked": "509.3c", "blocked-by": "509.3d"}


def announce(game: Game, events: list[GameEvent]) -> None:
    if game.format_1:
        happening.perform(game, events)
    else:
        trigger(game, events)


@implements("2026-08-07", "506.5", "508.1m", "508.2a", "508.2b", "509.1i", "509.2a", "509.3f")
@implements("2026-08-07", "508.3a", "508.3b", "508.3c", "508.3d", "508.3e", "508.3f")
@implements("2026-08-07", "509.3a", "509.3b", "509.3c", "509.3d", "509.3g")
def trigger(game: Game, events: list[GameEvent]) -> None:
    """The events are matched now, against the creatures as they are, and never again."""
    waiting = len(game.triggered)
    game.because("509.1i" if events and events[0].kind != "attack" else "508.1m")
    happening.perform(game, events)
    for item in game.triggered[waiting:]:
        for pattern in item.ability.when if item.ability and item.events else ():
            if pattern.kind == item.events[0].kind:
                game.because(*_rules_for(pattern))
                game.explain("combat-trigger", subject=item, creature=item.events[0].subject)


def _rules_for(pattern: Pattern) -> list[str]:
    alone, has_other = ["506.5"] * ("alone" in pattern.tags), pattern.other is not None
    if pattern.kind == "attack":
        if not pattern.once:
            own = "508.3a" if pattern.player is None else "508.3c"
        elif pattern.player is None:
            own = "508.3b" if pattern.subject is None else "508.3a"
        else:
            own = "508.3e" if has_other else "508.3d" if pattern.subject is None else "508.3c"
        return [own, "508.2a", "508.2b", *alone]
    if pattern.kind == "unblocked":
        return ["509.3g", "508.3f", "509.2a"]
    own = _BY_EVENT.get(pattern.kind) or ("509.3b" if has_other else "509.3a")
    return [own, "509.3f", "509.2a", *alone]
