"""Letting everyone pass priority, up to the point that a step asks for."""

from collections.abc import Callable

from arbitre.engine.citing.events import Event, ScenarioError
from arbitre.engine.model.game import Game, label
from arbitre.engine.model.state import Player, Turn
from arbitre.engine.rules.events import draws
from arbitre.engine.rules.stack import priority
from arbitre.engine.rules.turn import acting, loops, play_loop
from arbitre.engine.rules.turn.steps import STEPS
from arbitre.engine.scenario.answers import BySeat
from arbitre.engine.scenario.snapshot import snapshot

MOST_RESOLUTIONS = 300
"""In one step."""
_OPTIONAL = ("pay", "amount", "mode")


def until(game: Game, turn: Turn, done: Callable[[], object]) -> None:
    """Have everyone pass, until this is done or the turn is."""
    finished, seen, resolvers = turn.finished, dict[str, tuple[int, int]](), list[Player]()
    while turn.taking and turn.finished == finished and not game.over and not done():
        if turn.stack:
            if len(resolvers) >= MOST_RESOLUTIONS:
                if not game.format_1:
                    raise game.undetermined("endless", count=MOST_RESOLUTIONS)
                raise ScenarioError(
                    f"over {MOST_RESOLUTIONS} objects resolve in a row; shorten the chain"
                )
            # Short chains are the usual case, and not worth comparing.
            position = _position(game, turn) if resolvers[8:] else ""
            if position and position in seen:
                first_resolver, first_event = seen[position]
                cycle = game.trace.events[first_event:]
                (_refuse_optional_loop if game.format_1 else loops.require_mandatory)(game, cycle)
                draws.draw_by_loop(game, list(dict.fromkeys(resolvers[first_resolver:])))
                play_loop.proceed(game)
                continue
            seen[position] = len(resolvers), len(game.trace.events)
            resolvers.append(turn.stack[-1].controller)
        priority.all_pass(game, turn)
        play_loop.proceed(game)


def _position(game: Game, turn: Turn) -> str:
    """While answers are being used up, the players are still deciding."""
    cause = [label(event.subject) for event in turn.stack[-1].events]
    answers = game.answers.count_left() if isinstance(game.answers, BySeat) else 0
    return repr((snapshot(game), cause, answers))


def _refuse_optional_loop(game: Game, events: list[Event]) -> None:
    """Only a loop that nobody can stop is a draw."""
    for event in events:
        if event.kind == "chooses" and (topic := event.facts["topic"]) in _OPTIONAL:
            raise ScenarioError(f"it loops through a choice; end that with `choose.{topic}`")


def reach(game: Game, turn: Turn, name: str) -> None:
    if game.over and not game.format_1:
        return
    acting.require_still_to_come(game, turn, name)
    before = turn.finished
    until(game, turn, lambda: turn.step == name or name not in turn.upcoming)
    if turn.step != name and turn.finished == before and not game.over:
        acting.require_still_to_come(game, turn, name)


def go_to(game: Game, turn: Turn, name: str, number: int) -> None:
    """Format 2 goes to a step of any turn, or to the next one if that is skipped."""
    if 0 < number < game.turns_begun:
        raise game.illegal("step-is-over", step=name)
    while game.turns_begun < number and not game.over:
        until(game, turn, lambda: False)
    is_past = STEPS.index(turn.step or name) > STEPS.index(name) and name not in turn.upcoming
    if is_past and any(event.kind == "step" and event.what == name for event in game.history):
        acting.require_still_to_come(game, turn, name)
    until(
        game,
        turn,
        lambda: (
            turn.step == name
            or (name not in turn.upcoming and STEPS.index(turn.step) > STEPS.index(name))
        ),
    )


def up_to(game: Game, turn: Turn, name: str) -> None:
    """Format 2 resolves all that comes before a step, since that may change what names mean."""
    if not game.format_1 and name in turn.upcoming:
        until(game, turn, lambda: not turn.stack and _is_next(turn, name))


def _is_next(turn: Turn, name: str) -> bool:
    return name not in turn.upcoming or turn.upcoming[0] == name
