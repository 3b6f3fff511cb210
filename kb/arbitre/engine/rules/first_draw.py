"""Who draws on the first turn of a game."""

from arbitre.engine.citing.citations import holds, implements, silent_in, where_written
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Player
from arbitre.engine.rules import order, variants


def skips_draw(game: Game) -> bool:
    if game.turns_begun != 1:
        return False
    if not variants.is_multiplayer(game):
        return first_player_skips_draw(game)
    if game.giants and first_team_skips_draw(game):
        return True
    return not first_player_draws(game)


@implements("2004-draft", "101.5")
@implements("2011-09-30", "103.7a")
@implements("2026-08-07", "103.8a")
def first_player_skips_draw(game: Game) -> bool:
    game.say("skips-first-draw", players=[game.current.player])
    return True


@silent_in("2006-10-01", "2007-02-01")
@where_written
@implements("2008-02-01", "606.6b")
@implements("2011-09-30", "810.6", "800.6", "103.7b")
@implements("2026-08-07", "810.6", "800.7", "103.8b")
def first_team_skips_draw(game: Game) -> bool:
    game.say("skips-first-draw", players=order.side(game, game.current.player))
    return True


@where_written
@holds("2006-10-01", "2007-02-01")
@implements("2006-10-01", "606.6b")
def only_secondary_draws(game: Game, team: list[Player]) -> list[Player] | None:
    if game.turns_begun != 1:
        return None
    if len(order.team(game, team[0])) > 2:
        raise Undetermined("larger-team-draw")
    return [player for player in team if player.seat == player.team[1]]


@implements("2004-draft", "101.5")
@implements("2011-09-30", "800.6", "103.7c")
@implements("2026-08-07", "800.7", "103.8c")
def first_player_draws(game: Game) -> bool:
    game.say("keeps-first-draw", player=game.current.player)
    return True
