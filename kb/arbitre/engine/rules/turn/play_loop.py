"""The play loop, which does all that needs no decision."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Turn
from arbitre.engine.rules.events import triggers
from arbitre.engine.rules.stack import mana_pool, priority, trigger_order
from arbitre.engine.rules.turn import first_draw, state_based, steps, turns


def proceed(game: Game) -> None:
    """Do all that needs no decision, until every turn in progress waits for a player."""
    while not game.over:
        if ready := [turn for turn in game.turns if turn.taking and turn.step_over]:
            next_step(game, ready[0])
        elif not begin_a_turn(game) and not before_priority(game):
            for turn in game.turns:
                if turn.taking and turn.priority not in priority.entitled(game, turn):
                    priority.give(game, turn)
            return


@hook
def begin_a_turn(game: Game) -> bool:
    if game.turns[0].taking:
        return False
    turns.begin(game, game.turns[0])
    return True


@implements("2026-08-07", "117.5", "117.2d")
def before_priority(game: Game) -> bool:
    return state_based.check(game) or trigger_order.put_on_stack(game)


@implements("2026-08-07", "500.1", "505.1", "506.1", "117.2c")
def next_step(game: Game, turn: Turn) -> None:
    game.current = turn
    mana_pool.empty(game)
    if turn.step == "end-of-combat":
        steps.end_combat(game, turn)
    if not turn.upcoming:
        turns.end(game, turn)
        return
    step = turn.upcoming.pop(0)
    if turns.skipped(game, turn.player, step) or (step == "draw" and first_draw.skips_draw(game)):
        return
    turn.step, turn.step_over, turn.priority, turn.passed = step, False, None, []
    game.because("506.1" if step in steps.COMBAT_STEPS else "505.1" if "main" in step else "500.1")
    game.say("step-begins", step=step, player=turn.player)
    if step == "cleanup":
        # Its action ends by looking for what has triggered.
        triggers.at_beginning(game, turn)
    if action := steps.TURN_BASED_ACTIONS.get(step):
        game.because("117.2c")
        action(game, turn)
    if step != "cleanup":
        triggers.at_beginning(game, turn)
