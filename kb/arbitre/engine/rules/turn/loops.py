"""Sequences of actions that do not end by themselves."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from arbitre.engine.citing.citations import implements
from arbitre.engine.citing.events import Event
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameEvent, GameObject, Player

MOST_ROUNDS = 100
"""Of state-based actions and triggered abilities, with no player getting priority."""


def repeat(game: Game, act: Callable[[], object]) -> bool:
    """Until it does nothing. The answer is whether it did anything."""
    for done in range(MOST_ROUNDS):
        if game.over or not act():
            return done > 0
    raise game.undetermined("endless", count=MOST_ROUNDS)


@implements("2026-08-07", "732.4", "732.5", "732.6")
def require_mandatory(game: Game, cycle: list[Event]) -> bool:
    """Nobody has to act from outside it, or to pay to stop it. Any other choice may break it."""
    topics = {event.facts["topic"] for event in cycle if event.kind == "by-default"}
    game.because("732.4", "732.5", *["732.6"] * ("pay" in topics))
    if topics - {"pay"}:
        raise game.undetermined("loop-with-choice")
    game.say("mandatory-loop")
    return True


def involved(resolvers: list[Player], cycle: Sequence[GameEvent]) -> list[Player]:
    """Who controls what resolves, what it acts on, and what replaces any of its events."""
    parties: list[object] = [each for e in cycle for each in (e.subject, e.source, e.other)]
    keys = [key for event in cycle for key in event.replaced_by]
    parties += [key[0] for key in keys if isinstance(key, tuple)]
    objects = [each for each in parties if isinstance(each, GameObject)]
    controlled = (obj for obj in objects if obj.zone in ("battlefield", "stack"))
    return list(dict.fromkeys([*resolvers, *(obj.controller for obj in controlled)]))
