"""What teammates may do with one another's cards."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import Player
from arbitre.engine.rules.stack import casting


@ahead_of(casting.require_own_cards)
def keep_hands_off(game: Game, player: Player, holder: Player) -> None:
    if holder is not player and holder.seat in player.team:
        _RULES[game.scenario.variant](game, player, holder, "use")


@implements("2026-08-07", "402.3")
def look_at_hand(game: Game, player: Player, holder: Player) -> None:
    if player in (holder, holder.controller):
        game.say("sees-hand", player=player, other=holder)
    elif holder.seat in player.team:
        _RULES[game.scenario.variant](game, player, holder, "look")
    else:
        raise game.illegal("hand-hidden", player=player, other=holder)


def _look_but_do_not_touch(game: Game, player: Player, teammate: Player, use: str) -> None:
    if use != "look":
        raise game.illegal("teammates-cards", player=player, other=teammate)
    game.say("sees-hand", player=player, other=teammate)


@unless_silent("teammates-cards")
@implements("2011-09-30", "808.5")
@implements("2026-08-07", "808.5")
def in_team_vs_team(game: Game, player: Player, teammate: Player, use: str) -> None:
    _look_but_do_not_touch(game, player, teammate, use)


@unless_silent("teammates-cards")
@implements("2008-02-01", "607.7")
@implements("2011-09-30", "809.7")
@implements("2026-08-07", "809.7")
def in_emperor(game: Game, player: Player, teammate: Player, use: str) -> None:
    _look_but_do_not_touch(game, player, teammate, use)


@unless_silent("teammates-cards")
@implements("2008-02-01", "606.5")
@implements("2011-09-30", "810.5")
@implements("2026-08-07", "810.5")
def in_two_headed_giant(game: Game, player: Player, teammate: Player, use: str) -> None:
    _look_but_do_not_touch(game, player, teammate, use)


@unless_silent("teammates-cards")
@implements("2008-02-01", "609.6")
@implements("2011-09-30", "811.5")
@implements("2026-08-07", "811.5")
def in_alternating_teams(game: Game, player: Player, teammate: Player, use: str) -> None:
    if use == "look" and teammate not in (game.left_of(player), game.right_of(player)):
        raise game.illegal("hand-hidden", player=player, other=teammate)
    _look_but_do_not_touch(game, player, teammate, use)


_RULES = {
    "team-vs-team": in_team_vs_team,
    "emperor": in_emperor,
    "two-headed-giant": in_two_headed_giant,
    "alternating-teams": in_alternating_teams,
}
