"""Letting everyone pass priority, up to the point that a step asks for."""

from collections.abc import Callable

from arbitre.engine.citing.events import Event, ScenarioError
from arbitre.engine.model.game import Game, label
from arbitre.engine.model.state import Player, Turn
from arbitre.engine.rules.events import draws
from arbitre.engine.rules.stack import priority
from arbitre.engine.rules.turn import acting, play_loop
from arbitre.engine.scenario.snapshot import snapshot

MOST_RESOLUTIONS = 300
"""In one step."""


def until(game: Game, turn: Turn, done: Callable[[], object]) -> None:
    """Have everyone pass, until this is done or the turn is."""
    finished, seen, resolvers = turn.finished, dict[str, tuple[int, int]](), list[Player]()
    while turn.taking and turn.finished == finished and not game.over and not done():
        if turn.stack:
            if len(resolvers) >= MOST_RESOLUTIONS:
                raise ScenarioError(
                    f"over {MOST_RESOLUTIONS} objects resolve in a row; shorten the chain"
                )
            # Short chains are the usual case, and not worth comparing.
            position = repr((snapshot(game), label(turn.stack[-1].that))) if resolvers[8:] else ""
            if position and position in seen:
                first_resolver, first_event = seen[position]
                _refuse_optional_loop(game.trace.events[first_event:])
                draws.draw_by_loop(game, list(dict.fromkeys(resolvers[first_resolver:])))
                play_loop.proceed(game)
                continue
            seen[position] = len(resolvers), len(game.trace.events)
            resolvers.append(turn.stack[-1].controller)
        priority.all_pass(game, turn)
        play_loop.proceed(game)


def _refuse_optional_loop(events: list[Event]) -> None:
    """Only a loop that nobody can stop is a draw."""
    for event in events:
        if event.kind == "chooses" and (topic := event.facts["topic"]) in ("pay", "amount", "mode"):
            raise ScenarioError(f"it loops through a choice; end that with `choose.{topic}`")


def reach(game: Game, turn: Turn, name: str) -> None:
    acting.require_still_to_come(game, turn, name)
    before = turn.finished
    until(game, turn, lambda: turn.step == name or name not in turn.upcoming)
    if turn.step != name and turn.finished == before and not game.over:
        acting.require_still_to_come(game, turn, name)
