"""Who is on whose side, and in what order they act."""

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Player, Turn
from arbitre.engine.rules import draft_formats


@implements("2004-draft", "200.3", "200.3a")
@implements("2011-09-30", "102.3")
@implements("2026-08-07", "102.2", "102.3")
def opponents(game: Game, player: Player) -> list[Player]:
    if game.scenario.variant == "pentagon":
        return draft_formats.pentagon_opponents(game, player)
    others = [other for other in game.leftward(player) if other.in_game]
    return [other for other in others if other.seat not in player.team]


def team(game: Game, player: Player) -> list[Player]:
    """The player with any teammates, whether or not they are still in the game."""
    return [game.player(seat) for seat in player.team] or [player]


def side(game: Game, player: Player) -> list[Player]:
    """Those still in the game who take their turn when this player does."""
    together = team_taking_turns(game, player) if game.options.get("shared-turns") else [player]
    return [member for member in together if member.in_game]


@implements("2008-02-01", "606.4b")
@implements("2011-09-30", "805.4")
@implements("2026-08-07", "805.4")
def team_taking_turns(game: Game, player: Player) -> list[Player]:
    return team(game, player)


@implements("2026-08-07", "102.1")
def active_players(game: Game, turn: Turn) -> list[Player]:
    if game.options.get("shared-turns"):
        return active_team(game, turn)
    return [turn.player] if turn.player.in_game else []


@implements("2008-02-01", "606.6d")
@implements("2011-09-30", "805.4a")
@implements("2026-08-07", "805.4a")
def active_team(game: Game, turn: Turn) -> list[Player]:
    return side(game, turn.player)


@implements("2004-draft", "103.4")
@implements("2008-02-01", "103.4")
@implements("2011-09-30", "101.4")
@implements("2026-08-07", "101.4")
def apnap(game: Game, active: Player) -> list[Player]:
    if game.options.get("shared-turns"):
        return team_apnap(game, active)
    return [player for player in (active, *game.leftward(active)) if player.in_game]


@implements("2008-02-01", "606.6d")
@implements("2011-09-30", "805.6")
@implements("2026-08-07", "805.6")
def team_apnap(game: Game, active: Player) -> list[Player]:
    first = team(game, active)[0]
    return [player for player in (first, *game.leftward(first)) if player.in_game]


def sides(game: Game, active: Player) -> list[list[Player]]:
    """The players in APNAP order, grouped by the turn that they share."""
    groups = (side(game, player) for player in apnap(game, active))
    return list({group[0]: group for group in groups}.values())


@implements("2008-02-01", "606.3")
@implements("2011-09-30", "805.2")
@implements("2026-08-07", "805.2")
def primary_player(game: Game, player: Player) -> Player:
    """Who has the last word on a team's choice."""
    return side(game, player)[0]
