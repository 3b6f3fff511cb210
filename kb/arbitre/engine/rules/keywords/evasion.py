"""Keywords that restrict what can block a creature."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import GameObject, StackItem, Turn
from arbitre.engine.rules.combat import blocking, defenders
from arbitre.engine.rules.combat.declarations import Limit, Pairs
from arbitre.engine.rules.layers import instances
from arbitre.engine.rules.objects import characteristics, selectors


@implements("2026-08-07", "702.9b", "702.17b")
def flying(game: Game, blocker: GameObject, attacker: GameObject) -> None:
    if not instances.has(game, attacker, "flying"):
        return
    reaches = instances.has(game, blocker, "reach")
    game.because("702.17b" if reaches else "702.9b")
    if not reaches and not instances.has(game, blocker, "flying"):
        raise game.illegal("evades", subject=attacker, keyword="flying")


@implements("2026-08-07", "702.14c")
def landwalk(game: Game, turn: Turn, attacker: GameObject) -> None:
    facing = defenders.facing(game, turn.combat.facing[attacker])
    item = StackItem(attacker, attacker.controller)
    walked = [each.about for each in instances.of(game, attacker, "landwalk") if each.about]
    for land in characteristics.permanents(game, "land"):
        walks = [f"{kind.lower()}walk" for kind in characteristics.subtypes(game, land)]
        if land.controller in facing and (
            any(instances.has(game, attacker, walk) for walk in walks)
            or any(selectors.matches(game, item, kind, land) for kind in walked)
        ):
            raise game.illegal("evades", subject=attacker, keyword="landwalk")


@ahead_of(blocking.add_limits)
def limit_blockers(game: Game, attacker: GameObject, own: Pairs, limits: list[Limit]) -> None:
    if instances.has(game, attacker, "menace"):
        menace(game, attacker, own, limits)


@unless_silent("no-such-keyword")
@implements("2026-08-07", "702.111b")
def menace(game: Game, attacker: GameObject, own: Pairs, limits: list[Limit]) -> None:
    refusal = game.illegal("evades", subject=attacker, keyword="menace")
    limits.append(Limit(own, own, refusal, least=2))


@implements("2026-08-07", "702.36b")
def fear(game: Game, blocker: GameObject, attacker: GameObject) -> None:
    is_black = "black" in characteristics.of(game, blocker).colors
    if not is_black and not characteristics.is_a(game, blocker, "artifact"):
        raise game.illegal("evades", subject=attacker, keyword="fear")


@implements("2026-08-07", "702.13b")
def intimidate(game: Game, blocker: GameObject, attacker: GameObject) -> None:
    shared = characteristics.of(game, blocker).colors & characteristics.of(game, attacker).colors
    if not shared and not characteristics.is_a(game, blocker, "artifact"):
        raise game.illegal("evades", subject=attacker, keyword="intimidate")


@implements("2026-08-07", "702.28b")
def shadow(game: Game, blocker: GameObject, attacker: GameObject) -> None:
    having = [each for each in (blocker, attacker) if instances.has(game, each, "shadow")]
    if len(having) == 1:
        raise game.illegal("evades", subject=having[0], keyword="shadow")


@implements("2026-08-07", "702.31b")
def horsemanship(game: Game, blocker: GameObject, attacker: GameObject) -> None:
    if not instances.has(game, blocker, "horsemanship"):
        raise game.illegal("evades", subject=attacker, keyword="horsemanship")


@implements("2026-08-07", "702.118b")
def skulk(game: Game, blocker: GameObject, attacker: GameObject) -> None:
    if characteristics.size(game, blocker)[0] > characteristics.size(game, attacker)[0]:
        raise game.illegal("evades", subject=attacker, keyword="skulk")


_OF_THE_ATTACKER = {
    "fear": fear,
    "intimidate": intimidate,
    "horsemanship": horsemanship,
    "skulk": skulk,
}


@ahead_of(blocking.check_evasion)
def check_block(game: Game, turn: Turn, blocker: GameObject, attacker: GameObject) -> None:
    flying(game, blocker, attacker)
    landwalk(game, turn, attacker)
    shadow(game, blocker, attacker)
    for name, check in _OF_THE_ATTACKER.items():
        if instances.has(game, attacker, name):
            check(game, blocker, attacker)
