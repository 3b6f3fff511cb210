"""Abilities that trigger as a step or a phase begins."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import parts_of
from arbitre.engine.model.state import GameEvent, StackItem, Turn
from arbitre.engine.rules.events import occurrences, triggers
from arbitre.engine.rules.objects import order


@implements("2026-08-07", "603.2b", "500.6")
def at_beginning(game: Game, turn: Turn) -> None:
    # The steps of a turn still begin after its player has left, but are no opponent's.
    whose = order.active_players(game, turn) or [turn.player]
    events = [GameEvent("step", player, player, what=turn.step) for player in whose]
    game.history += tuple(events)
    for item, pattern in triggers.watchers(game, "step"):
        if not whose[0].in_game and "opponent" in parts_of(pattern.subject):
            continue
        fitting = [causes[0] for causes in occurrences.of(game, item, pattern, events, False)]
        for_each = fitting[1:] and _speaks_of_the_player(item)
        for event in once_for_each_player(game, fitting) if for_each else fitting[:1]:
            if triggers.happens_in_range(game, item, [event.player]):
                trigger = at_end_of_combat if turn.step == "end-of-combat" else triggers.trigger
                trigger(game, triggers.caused_by(game, item, (event,), False))
    triggers.fire_delayed(game, events, False)


@implements("2026-08-07", "511.2")
def at_end_of_combat(game: Game, item: StackItem) -> None:
    triggers.trigger(game, item)


def _speaks_of_the_player(item: StackItem) -> bool:
    return any(part in ("that", "that-player") for part in parts_of((item.effects, item.ability)))


@unless_silent("team-step-triggers")
@implements("2026-08-07", "805.4d")
def once_for_each_player(game: Game, events: list[GameEvent]) -> list[GameEvent]:
    return events
