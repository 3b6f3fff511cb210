"""The legend rule and the world rule."""

from arbitre.engine.citing.citations import answers, implements, question, unless_silent
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Thing
from arbitre.engine.rules import influence, order


def surplus(game: Game) -> list[Thing]:
    """The permanents that these rules put into the graveyard."""
    legends = [thing for thing in game.battlefield() if thing.card.legend]
    names = dict.fromkeys(thing.card.legend for thing in legends)
    groups = [[thing for thing in legends if thing.card.legend == name] for name in names]
    doomed = [thing for group in groups if group[1:] for thing in legend_rule(game, group)]
    worlds = [thing for thing in game.battlefield() if "world" in thing.card.keywords]
    return doomed + (world_rule(game, worlds) if worlds[1:] else [])


def _doom(game: Game, things: list[Thing], reason: str) -> list[Thing]:
    for thing in things:
        game.say("state-based", subject=thing, reason=reason)
    return things


def _others_in_range(game: Game, thing: Thing, group: list[Thing]) -> list[Thing]:
    return [o for o in group if o is not thing and influence.reaches(game, thing.controller, o)]


@question
def legend_rule(game: Game, namesakes: list[Thing]) -> list[Thing]:
    raise Undetermined("uniqueness-with-range")


@answers(legend_rule)
@implements("2026-08-07", "704.5j")
def each_player_keeps_one(game: Game, namesakes: list[Thing]) -> list[Thing]:
    doomed = []
    for player in order.apnap(game, game.current.player):
        own = [thing for thing in namesakes if thing.controller is player]
        if len(own) > 1:
            own.remove(game.choose(player, "keep", own))
            doomed += own
    return _doom(game, doomed, "legend-rule")


@answers(legend_rule)
@implements("2008-02-01", "420.5e", "601.12")
@implements("2011-09-30", "704.5k", "801.12")
def all_within_range_go(game: Game, namesakes: list[Thing]) -> list[Thing]:
    return _doom(
        game, [t for t in namesakes if _others_in_range(game, t, namesakes)], "legend-rule"
    )


@answers(legend_rule)
@implements("2004-06-01", "420.5e")
def the_oldest_stays(game: Game, namesakes: list[Thing]) -> list[Thing]:
    if influence.is_limited(game):
        raise Undetermined("uniqueness-with-range")
    by_age = sorted(namesakes, key=lambda thing: thing.timestamp)
    tied = by_age[0].timestamp == by_age[1].timestamp
    return _doom(game, by_age if tied else by_age[1:], "legend-rule")


@implements("2004-06-01", "420.5i")
@implements("2008-02-01", "420.5i")
@implements("2011-09-30", "704.5m")
@implements("2026-08-07", "704.5k")
def world_rule(game: Game, worlds: list[Thing]) -> list[Thing]:
    doomed = []
    for world in worlds:
        rivals = worlds_in_range(game, world, worlds) if influence.is_limited(game) else worlds
        if any(rival is not world and rival.timestamp >= world.timestamp for rival in rivals):
            doomed.append(world)
    return _doom(game, doomed, "world-rule")


@unless_silent("uniqueness-with-range")
@implements("2008-02-01", "601.13")
@implements("2011-09-30", "801.13")
@implements("2026-08-07", "801.12")
def worlds_in_range(game: Game, world: Thing, worlds: list[Thing]) -> list[Thing]:
    return _others_in_range(game, world, worlds)
