"""What a team does in the turn that it shares."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.state import Player, Turn
from arbitre.engine.rules.events import drawing
from arbitre.engine.rules.multiplayer import shared_turns
from arbitre.engine.rules.objects import order
from arbitre.engine.rules.turn import first_draw, lands, missed_turns, steps, turns


@instead_of(lands.lands_played, when=shared_turns.in_use)
@implements("2008-02-01", "606.6e")
@implements("2011-09-30", "805.4c")
@implements("2026-08-07", "805.4c")
def own_land_drop(game: Game, player: Player) -> int:
    """Only this player's own lands count against them."""
    return player.lands_played


@instead_of(steps.draw_for_turn, when=shared_turns.in_use)
@implements("2008-02-01", "606.6e")
@implements("2011-09-30", "805.4b")
@implements("2026-08-07", "805.4b")
def whole_team_draws(game: Game, turn: Turn) -> None:
    team = order.one_by_one(game, order.active_players(game, turn))
    for player in first_draw.members_who_draw(game, team):
        game.say("draws-for-turn", player=player)
        drawing.draw(game, player)


@instead_of(turns.for_absent_teammates, when=shared_turns.in_use)
def would_have_begun_for_them(game: Game, turn: Turn) -> None:
    for mate in order.team(game, turn.player):
        if not mate.in_game:
            missed_turns.turn_would_have_begun(game, mate)
