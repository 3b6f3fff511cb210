"""Who may act, and what happens when nobody does."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Player, Turn
from arbitre.engine.rules.objects import order
from arbitre.engine.rules.stack import resolving

_IN_STEP = {
    "upkeep": "503.1",
    "draw": "504.2",
    "main": "505.6",
    "beginning-of-combat": "507.2",
    "declare-attackers": "508.2",
    "declare-blockers": "509.2",
    "combat-damage": "510.3",
    "end-of-combat": "511.1",
    "second-main": "505.6",
    "end": "513.1",
}
"""The rule by which players get priority in each step."""
_UNDOUBTED = ("upkeep", "main", "second-main")


@hook
def entitled(game: Game, turn: Turn) -> list[Player]:
    """Those who get priority in this turn, in order. One player stands for a team."""
    return taking_part(game, turn, order.apnap(game, turn.player))


@hook
def taking_part(game: Game, turn: Turn, players: list[Player]) -> list[Player]:
    return players


@implements("2004-draft", "408.1c")
@implements("2026-08-07", "117.3a", "117.3b", *dict.fromkeys(_IN_STEP.values()))
def give(game: Game, turn: Turn) -> Player | None:
    game.because("117.3a", "117.3b", _IN_STEP.get(turn.step, "117.3a"))
    turn.priority, turn.passed = next(iter(entitled(game, turn)), None), []
    return turn.priority


@implements("2004-draft", "408.1c")
@implements("2026-08-07", "117.3d")
def pass_once(game: Game, turn: Turn, player: Player) -> None:
    game.say("passes", players=order.side(game, player))
    turn.passed.append(player)
    if waiting := still_to_act(game, turn, player):
        turn.priority = waiting[0]
    else:
        all_pass(game, turn)


def still_to_act(game: Game, turn: Turn, after: Player) -> list[Player]:
    players = [player for player in entitled(game, turn) if player not in turn.passed]
    return [player for player in (*game.leftward(after), after) if player in players]


@implements("2004-draft", "300.2", "305.2", "413.1")
@implements("2026-08-07", "117.4", "405.5", "500.2", "608.1")
def all_pass(game: Game, turn: Turn) -> None:
    game.current = turn
    turn.priority, turn.passed = None, []
    if turn.stack:
        game.because("117.4", "405.5", "608.1", "413.1")
        game.say("resolves", subject=turn.stack[-1])
        game.trace.resolving_on, game.trace.resolving = turn, turn.stack[-1]
        resolving.resolve(game, turn.stack.pop())
        game.trace.resolving_on = game.trace.resolving = None
    else:
        game.because("117.4", "500.2", "300.2", "305.2")
        turn.step_over = True


@implements("2026-08-07", "117.1")
def wait_for(game: Game, turn: Turn, player: Player) -> Player:
    """Have those ahead of this player pass. One who has just passed must wait for the rest."""
    holder = holder_for(game, player)
    if holder in turn.passed or holder not in entitled(game, turn):
        raise game.illegal("no-priority", player=player)
    if not (turn.stack or turn.passed or turn.step in _UNDOUBTED or game.format_1):
        name_the_step(game, turn)
    while turn.priority and turn.priority is not holder:
        pass_once(game, turn, turn.priority)
    return holder


@implements("2026-08-07", *dict.fromkeys(_IN_STEP.values()), "514.3a")
def name_the_step(game: Game, turn: Turn) -> None:
    """Players often doubt that they may act in this one."""
    game.because(_IN_STEP.get(turn.step, "514.3a"))
    game.explain("priority-in-step", step=turn.step)


@hook
def holder_for(game: Game, player: Player) -> Player:
    """Who must have priority for this player to act."""
    return player


@implements("2004-draft", "408.1c")
@implements("2026-08-07", "117.3c")
def keep(game: Game, turn: Turn, holder: Player) -> Player:
    turn.priority, turn.passed = holder, []
    return holder
