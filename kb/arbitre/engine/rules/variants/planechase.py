"""Who controls the planes."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.scenario import Entry
from arbitre.engine.model.state import Entity, GameObject, Player, StackItem
from arbitre.engine.rules.events import ending
from arbitre.engine.rules.objects import characteristics, influence, object_abilities
from arbitre.engine.rules.turn import laying_out, starting, turns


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
        if characteristics.is_a(game, obj, "plane"):
            obj.controller = player


@ahead_of(influence.item_reaches)
def reaches_from_a_plane(game: Game, item: StackItem, entity: Entity) -> bool:
    return (
        item.source is not None
        and characteristics.is_a(game, item.source, "plane")
        and plane_is_exempt(game)
    )


@ahead_of(object_abilities.works_elsewhere)
def works_in_the_command_zone(game: Game, obj: GameObject) -> bool:
    return (
        obj.zone == "command"
        and characteristics.is_a(game, obj, "plane")
        and game.planar_controller is not None
    )


@ahead_of(starting.before_first_turn)
def start_with_a_plane(game: Game, first: Player) -> None:
    if game.scenario.planechase:
        seat_planar_controller(game, first)


@ahead_of(turns.once_begun)
def follow_the_turn(game: Game, active: list[Player]) -> None:
    if game.planar_controller:
        seat_planar_controller(game, active[0])


@ahead_of(ending.before_leaving)
def outlast_their_controller(game: Game, gone: list[Player]) -> None:
    if game.planar_controller in gone:
        hand_on_planes(game, gone)


@ahead_of(laying_out.usual_zone)
def command_zone(game: Game, entry: Entry) -> str | None:
    return "command" if "plane" in entry.card.faces[0].types else None


@unless_silent("no-planechase")
@implements("2011-09-30", "801.20")
@implements("2026-08-07", "801.18")
def plane_is_exempt(game: Game) -> bool:
    return game.scenario.variant != "grand-melee"
