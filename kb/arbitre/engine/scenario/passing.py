"""Letting everyone pass priority, up to the point that a step asks for."""

from collections.abc import Callable

from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Turn
from arbitre.engine.rules.events import draws
from arbitre.engine.rules.stack import priority
from arbitre.engine.rules.turn import acting, play_loop
from arbitre.engine.rules.turn.steps import STEPS
from arbitre.engine.scenario.chains import Chain


def until(game: Game, turn: Turn, done: Callable[[], object]) -> None:
    """Have everyone pass, until this is done or the turn is."""
    finished, chain = turn.finished, Chain()
    while turn.taking and turn.finished == finished and not game.over and not done():
        if turn.stack and (involved := chain.looping(game, turn)):
            draws.draw_by_loop(game, involved)
        else:
            priority.all_pass(game, turn)
        play_loop.proceed(game)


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
    if not game.format_1 and name == "declare-attackers":
        # What is still to resolve in this combat may add another.
        until(game, turn, lambda: name in turn.upcoming or not (turn.stack or turn.combat.attacks))
    if not game.format_1 and name in turn.upcoming:
        until(game, turn, lambda: not turn.stack and _is_next(turn, name))


def _is_next(turn: Turn, name: str) -> bool:
    return name not in turn.upcoming or turn.upcoming[0] == name
