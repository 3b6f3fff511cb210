"""The effects that last until some step of a turn."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Player, Turn
from arbitre.engine.rules.events import durations
from arbitre.engine.rules.objects import order


@implements("2026-08-07", "500.4")
def as_step_begins(game: Game, turn: Turn) -> None:
    for player in order.active_players(game, turn):
        durations.end(game, durations.ending_at(game, f"your-next-{turn.step}", player))


@implements("2026-08-07", "500.5", "500.5a", "511.2")
def as_combat_ends(game: Game) -> None:
    durations.end(
        game, [e for e in game.continuous_effects if e.instruction.until == "end-of-combat"]
    )


def enter_last_turn(game: Game, turn: Turn, player: Player) -> None:
    """What lasts until the end of this player's next turn now lasts until end of turn."""
    for effect in durations.ending_at(game, "end-of-your-next-turn", player):
        effect.instruction = replace(effect.instruction, until="end-of-turn")
        effect.turn = turn.number
