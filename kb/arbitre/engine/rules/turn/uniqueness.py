"""The legend rule and the world rule."""

from __future__ import annotations

from arbitre.engine.citing.citations import answers, implements, question, unless_silent
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameObject
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import characteristics, influence, order


def surplus(game: Game) -> list[GameObject]:
    """The permanents that these rules put into the graveyard."""
    now = characteristics.after(game, Layer.TYPE)
    legends = [obj for obj in game.battlefield() if "legendary" in now[obj].supertypes]
    legends = [obj for obj in legends if not continuous.forbids(game, obj, "legend-rule")]
    names = dict.fromkeys(now[obj].name for obj in legends if now[obj].name)
    groups = [[obj for obj in legends if now[obj].name == name] for name in names]
    doomed = [obj for group in groups if group[1:] for obj in legend_rule(game, group)]
    worlds = [obj for obj in game.battlefield() if "world" in now[obj].supertypes]
    return doomed + (world_rule(game, worlds) if worlds[1:] else [])


def _doom(game: Game, objects: list[GameObject], reason: str) -> list[GameObject]:
    for obj in objects:
        game.say("state-based", subject=obj, reason=reason)
    return objects


def _others_in_range(game: Game, obj: GameObject, group: list[GameObject]) -> list[GameObject]:
    return [o for o in group if o is not obj and influence.reaches(game, obj.controller, o)]


@question
def legend_rule(game: Game, namesakes: list[GameObject]) -> list[GameObject]:
    raise Undetermined("uniqueness-with-range")


@answers(legend_rule)
@implements("2026-08-07", "704.5j")
def each_player_keeps_one(game: Game, namesakes: list[GameObject]) -> list[GameObject]:
    doomed = []
    for player in order.apnap(game, game.current.player):
        own = [obj for obj in namesakes if obj.controller is player]
        if len(own) > 1:
            own.remove(game.choose(player, "keep", own))
            doomed += own
    return _doom(game, doomed, "legend-rule")


@answers(legend_rule)
@implements("2008-02-01", "420.5e", "601.12")
@implements("2011-09-30", "704.5k", "801.12")
def all_within_range_go(game: Game, namesakes: list[GameObject]) -> list[GameObject]:
    return _doom(
        game, [obj for obj in namesakes if _others_in_range(game, obj, namesakes)], "legend-rule"
    )


@answers(legend_rule)
@implements("2004-06-01", "420.5e")
def the_oldest_stays(game: Game, namesakes: list[GameObject]) -> list[GameObject]:
    if influence.is_limited(game):
        raise Undetermined("uniqueness-with-range")
    by_age = sorted(namesakes, key=lambda obj: obj.timestamp)
    tied = by_age[0].timestamp == by_age[1].timestamp
    return _doom(game, by_age if tied else by_age[1:], "legend-rule")


@implements("2004-06-01", "420.5i")
@implements("2008-02-01", "420.5i")
@implements("2011-09-30", "704.5m")
@implements("2026-08-07", "704.5k")
def world_rule(game: Game, worlds: list[GameObject]) -> list[GameObject]:
    doomed = []
    for world in worlds:
        rivals = worlds_in_range(game, world, worlds) if influence.is_limited(game) else worlds
        if any(rival is not world and _age(rival) >= _age(world) for rival in rivals):
            doomed.append(world)
    return _doom(game, doomed, "world-rule")


@unless_silent("uniqueness-with-range")
@implements("2008-02-01", "601.13")
@implements("2011-09-30", "801.13")
@implements("2026-08-07", "801.12")
def worlds_in_range(game: Game, world: GameObject, worlds: list[GameObject]) -> list[GameObject]:
    return _others_in_range(game, world, worlds)


def _age(obj: GameObject) -> int:
    return obj.entered or obj.timestamp
