"""Keywords by which a player gains something for the rest of the game."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, static
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.phrases import Count, Filter, Pattern, Quality, Several
from arbitre.engine.model.state import Entity, GameEvent, Player, StackItem
from arbitre.engine.rules.events import control, happening, triggers
from arbitre.engine.rules.keywords.pieces import OPPONENTS, YOUR_TURN, YOURS
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, characteristics, selectors
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack import effects
from arbitre.engine.rules.stack.effects import VERBS
from arbitre.engine.rules.turn import findings, state_based

MAX_SPEED = 4
_STORIED = Several(
    tuple(Filter((Quality("type", word),)) for word in ("artifact", "saga", "legendary"))
)
_NEEDED = {
    "citys-blessing": (10, Filter((YOURS,))),
    "enduring-story": (3, Filter((YOURS, Quality("is", of=_STORIED)))),
}
effects.RULE_CHANGES.add("any_time")


@KEYWORDS.add("ascend")
@implements("2026-08-07", "702.131a", "702.131b")
def ascend(game: Game, ability: Ability) -> list[Ability]:
    """On a permanent, its spell ability is never followed."""
    earn = Effect("earn", what="citys-blessing")
    return [Ability("spell", (earn,)), static(replace(earn, verb="any_time"))]


@KEYWORDS.add("storied")
@implements("2026-08-07", "702.195a")
def storied(game: Game, ability: Ability) -> list[Ability]:
    return [static(Effect("any_time", what="enduring-story"))]


@ahead_of(control.once_applied)
@ahead_of(triggers.at_any_time)
def watch_permanents(game: Game) -> None:
    for effect in [] if game.format_1 else continuous.in_force(game, "any_time"):
        earn(game, effect.origin, effect.instruction)


@VERBS.add("earn")
@implements("2026-08-07", "702.131c", "702.131d", "702.195b", "702.195c")
def earn(game: Game, item: StackItem, effect: Effect) -> None:
    """It means nothing by itself, and is there before the game looks for what has triggered."""
    (least, counted), player = _NEEDED[effect.what], item.controller
    if (
        effect.what not in player.designations
        and len(selectors.present(game, item, counted)) >= least
    ):
        is_blessing = effect.what == "citys-blessing"
        game.because(*(("702.131c", "702.131d") if is_blessing else ("702.195b", "702.195c")))
        player.designations |= {effect.what}
        game.say("gets-designation", player=player, what=effect.what)


@implements("2026-08-07", "702.179a", "702.179b", "704.5aa")
def start_engines(game: Game) -> list[GameEvent]:
    now = characteristics.after(game, Layer.ABILITIES)
    drivers = [obj.controller for obj in game.battlefield() if now[obj].has("start-your-engines")]
    return [
        GameEvent("speed", player, player)
        for player in dict.fromkeys(drivers)
        if findings.found(game, not player.speed, player, "no-speed")
    ]


@VERBS.add("speed_up")
def speed_up(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    return happening.perform(game, [GameEvent("speed", item.controller, item.controller)])


@happening.COMMITS.add("speed")
def commit_speed(game: Game, events: list[GameEvent]) -> None:
    for player in (event.player for event in events):
        player.speed += 1
        game.say("speed-is", player=player, amount=player.speed)


@amounts.of_each("speed")
@implements("2026-08-07", "702.179f")
def speed(game: Game, item: StackItem, count: Count, entity: Entity) -> int:
    return selectors.player_of(entity).speed


@implements("2026-08-07", "702.179d")
def inherent_ability(game: Game) -> list[tuple[Player, Ability]]:
    return [(player, _FASTER) for player in game.players if player.speed]


_SPEED = Count("speed", "you")
_FASTER = Ability(
    "triggered",
    (Effect("speed_up"),),
    when=(Pattern("lose-life", OPPONENTS, condition=YOUR_TURN, once=True),),
    condition=Count("less", parts=(_SPEED, MAX_SPEED)),
    limits=("triggers-once",),
    keyword="speed",
)
state_based.FURTHER.append(start_engines)


@KEYWORDS.add("max-speed")
@implements("2026-08-07", "702.178a", "702.178b", "702.179e")
def max_speed(game: Game, ability: Ability) -> list[Ability]:
    """It works wherever the ability that it grants does."""
    has_max_speed = Count("exactly", parts=(_SPEED, MAX_SPEED))
    zones = ability.effects[0].abilities[0].zones
    return [Ability("static", ability.effects, condition=has_max_speed, zones=zones)]


triggers.INHERENT.append(inherent_ability)
