"""The steps of a turn, with the actions that each brings."""

from collections.abc import Callable

from arbitre.engine.citing.citations import holds, implements, where_written
from arbitre.engine.model.cards import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Combat, StackItem, Turn
from arbitre.engine.rules import (
    attacking,
    blocking,
    combat_damage,
    continuous,
    defenders,
    first_draw,
    hands,
    order,
    state_based,
    triggers,
    turns,
)

STEPS = (
    "untap",
    "upkeep",
    "draw",
    "main",
    "beginning-of-combat",
    "declare-attackers",
    "declare-blockers",
    "combat-damage",
    "end-of-combat",
    "second-main",
    "end",
    "cleanup",
)
COMBAT_STEPS = STEPS[STEPS.index("main") + 1 : STEPS.index("second-main")]
HAND_SIZE = 7


@implements("2026-08-07", "500.1", "505.1", "506.1", "117.2c")
def next_step(game: Game, turn: Turn) -> None:
    game.current = turn
    if turn.step == "end-of-combat":
        end_combat(game, turn)
    if not turn.upcoming:
        turns.end(game, turn)
        return
    step = turn.upcoming.pop(0)
    if turns.skipped(game, turn.player, step) or (step == "draw" and first_draw.skips_draw(game)):
        return
    turn.step, turn.step_over, turn.priority, turn.passed = step, False, None, []
    game.because("506.1" if step in COMBAT_STEPS else "505.1" if "main" in step else "500.1")
    game.say("step-begins", step=step, player=turn.player)
    if action := _turn_based_action(step):
        game.because("117.2c")
        action(game, turn)
    triggers.at_beginning(game, turn)


@implements("2026-08-07", "502.3", "502.4", "500.3")
def untap(game: Game, turn: Turn) -> None:
    active = order.active_players(game, turn)
    tapped = [obj for obj in game.battlefield() if obj.tapped and obj.controller in active]
    for obj in tapped:
        obj.tapped = False
    if tapped:
        game.because("502.3")
        game.say("untaps", subjects=tapped)
    game.because("502.4", "500.3")
    turn.step_over = True


@implements("2026-08-07", "504.1")
def draw_for_turn(game: Game, turn: Turn) -> None:
    if game.options.get("shared-turns"):
        whole_team_draws(game, turn)
    elif turn.player.in_game and not draw_uses_the_stack(game, turn):
        game.say("draws-for-turn", player=turn.player)
        hands.draw(game, turn.player)


@where_written
@holds("1999-04-23", "2003-05-26")
@implements("2001-07-23", "304.1")
def draw_uses_the_stack(game: Game, turn: Turn) -> bool:
    turn.stack.append(StackItem(None, turn.player, (Effect("draw", "you"),)))
    game.say("draw-stacked", player=turn.player)
    return True


@implements("2008-02-01", "606.6e")
@implements("2011-09-30", "805.4b")
@implements("2026-08-07", "805.4b")
def whole_team_draws(game: Game, turn: Turn) -> None:
    team = order.active_players(game, turn)
    for player in first_draw.only_secondary_draws(game, team) or team:
        game.say("draws-for-turn", player=player)
        hands.draw(game, player)


@implements("2026-08-07", "511.3")
def end_combat(game: Game, turn: Turn) -> None:
    if turn.combat.attacks:
        game.say("combat-ends")
    turn.combat = Combat()


@implements("2026-08-07", "514.3", "514.3a")
def cleanup(game: Game, turn: Turn) -> None:
    discard_to_hand_size(game, turn)
    wear_off(game, turn)
    if state_based.check(game) or game.triggered:
        game.say("cleanup-repeats")
        turn.upcoming.append("cleanup")
    else:
        turn.step_over = True


@implements("2026-08-07", "514.1")
def discard_to_hand_size(game: Game, turn: Turn) -> None:
    for player in order.active_players(game, turn):
        if (excess := hands.size(game, player) - HAND_SIZE) > 0:
            game.say("discards-to-hand-size", player=player, amount=excess)
            hands.discard(game, player, excess)


@implements("2026-08-07", "514.2", "500.5b")
def wear_off(game: Game, turn: Turn) -> None:
    healed = [obj for obj in game.battlefield() if obj.damage.pop(turn.number, 0)]
    if healed:
        game.because("514.2")
        game.say("damage-wears-off", subjects=healed)
    if over := [
        e
        for e in game.continuous_effects
        if e.instruction.until == "end-of-turn" and e.turn == turn.number
    ]:
        game.because("514.2", "500.5b")
        continuous.end(game, over)


def _turn_based_action(step: str) -> Callable[[Game, Turn], object] | None:
    actions: dict[str, Callable[[Game, Turn], object]] = {
        "untap": untap,
        "draw": draw_for_turn,
        "beginning-of-combat": defenders.name_defenders,
        "declare-attackers": attacking.declare,
        "declare-blockers": blocking.declare,
        "combat-damage": combat_damage.step,
        "cleanup": cleanup,
    }
    return actions.get(step)
