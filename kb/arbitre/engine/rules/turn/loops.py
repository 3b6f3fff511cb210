"""Sequences of actions that do not end by themselves."""

from __future__ import annotations

from collections.abc import Callable

from arbitre.engine.citing.citations import implements
from arbitre.engine.citing.events import Event
from arbitre.engine.model.game import Game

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
