"""The play loop, which does all that needs no decision."""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain

from arbitre.engine.citing.citations import beyond_format_1, implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Turn
from arbitre.engine.rules.events import step_triggers
from arbitre.engine.rules.objects import order
from arbitre.engine.rules.stack import mana_pool, priority, trigger_order
from arbitre.engine.rules.turn import expiry, first_draw, loops, phases, state_based, steps, turns

_LISTED = {
    "untap": ("703.4a", "703.4b", "703.4c"),
    "draw": ("703.4d",),
    "beginning-of-combat": ("703.4h",),
    "declare-attackers": ("703.4i",),
    "declare-blockers": ("703.4j",),
    "combat-damage": ("703.4k", "703.4m"),
    "cleanup": ("703.4n", "703.4p"),
}
"""The rules that list each step's turn-based actions."""


def proceed(game: Game) -> None:
    """Do all that needs no decision, until every turn in progress waits for a player."""
    while not game.over:
        if ready := [turn for turn in game.turns if turn.taking and turn.step_over]:
            next_step(game, ready[0])
        elif not begin_a_turn(game) and not _settle(game):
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


def _settle(game: Game) -> bool:
    return before_priority(game) if game.format_1 else between_resolutions(game)


@implements("2026-08-07", "704.4", "603.2a", "503.1a")
def between_resolutions(game: Game) -> bool:
    """The state is looked at only now. What triggered while nobody could act has been kept."""
    is_upkeep, were_kept = game.current.step == "upkeep", bool(game.triggered)
    if acted := loops.repeat(game, lambda: before_priority(game)):
        game.because(*(["603.2a", *["503.1a"] * is_upkeep] if were_kept else ["704.4"]))
    return acted


@implements("2026-08-07", "117.5", "117.2d")
def before_priority(game: Game) -> bool:
    return state_based.check(game) or trigger_order.put_on_stack(game)


@implements("2026-08-07", "500.1", "505.1", "506.1", "117.2c")
def next_step(game: Game, turn: Turn) -> None:
    game.current = turn
    if turn.step == "end-of-combat":
        steps.end_combat(game, turn)
    mana_pool.empty(game)
    if not turn.upcoming:
        turns.end(game, turn)
        return
    step = turn.upcoming.pop(0)
    if _is_skipped(game, turn, step):
        return
    if step == "upkeep":
        for player in order.active_players(game, turn):
            player.upkeeps = player.upkeeps[-1], game.tick()
    turn.step, turn.step_over, turn.priority, turn.passed = step, False, None, []
    game.because("506.1" if step in steps.COMBAT_STEPS else "505.1" if "main" in step else "500.1")
    game.say("step-begins", step=step, player=turn.player)
    if game.continuous_effects and not game.format_1:
        expiry.as_step_begins(game, turn)
    # Format 1 was released with these triggers told after any action but that of the cleanup step.
    if triggers_first := step == "cleanup" or not game.format_1:
        step_triggers.at_beginning(game, turn)
    action = steps.ACTIONS.get(step)
    if action and not (game.format_1 and step == "main"):
        game.because("117.2c")
        act_first(game, turn, action)
    if not triggers_first:
        step_triggers.at_beginning(game, turn)


def _is_skipped(game: Game, turn: Turn, step: str) -> bool:
    if step == "beginning-of-combat" and turns.skipped(game, turn.player, "combat-phase"):
        del turn.upcoming[: turn.upcoming.index("end-of-combat") + 1]
        return True
    if phases.uses_up_a_skip(game, turn.player, step):
        return turns.skipped(game, turn.player, step)
    return (
        step == phases.NEW_PHASE
        or phases.is_always_skipped(game, turn.player, step)
        or turns.skipped(game, turn.player, step)
        or (step == "draw" and first_draw.skips_draw(game))
    )


@beyond_format_1
@implements("2026-08-07", "703.1", "703.3", *chain(*_LISTED.values()))
def act_first(game: Game, turn: Turn, action: Callable[[Game, Turn], object]) -> None:
    """Without the stack, and before state-based actions, triggered abilities and priority."""
    if not game.format_1:
        game.because("703.1", "703.3", *_LISTED.get(turn.step, ()))
    action(game, turn)
