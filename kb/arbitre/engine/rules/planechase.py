"""Who controls the planes."""

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Player


@unless_silent("no-planechase")
@implements("2011-09-30", "309.5")
@implements("2026-08-07", "311.5")
def seat_planar_controller(game: Game, player: Player) -> None:
    _control_planes(game, player)


@implements("2011-09-30", "800.4i")
@implements("2026-08-07", "800.4p")
def hand_on_planes(game: Game, gone: list[Player]) -> None:
    others = game.leftward(game.planar_controller or gone[0])
    if staying := [player for player in others if player.in_game and player not in gone]:
        _control_planes(game, staying[0])


def _control_planes(game: Game, player: Player) -> None:
    if player is not game.planar_controller:
        game.planar_controller = player
        game.say("planar-controller", player=player)
    for obj in game.objects.values():
        if obj.card.type == "plane":
            obj.controller = player
