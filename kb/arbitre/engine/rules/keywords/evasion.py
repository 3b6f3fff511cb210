"""Keywords that restrict what can block a creature."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import GameObject, Turn
from arbitre.engine.rules.combat import blocking, defenders
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import characteristics


@implements("2026-08-07", "702.9b", "702.17b")
def flying(game: Game, blocker: GameObject, attacker: GameObject) -> None:
    if not continuous.has(game, attacker, "flying"):
        return
    reaches = continuous.has(game, blocker, "reach")
    game.because("702.17b" if reaches else "702.9b")
    if not reaches and not continuous.has(game, blocker, "flying"):
        raise game.illegal("evades", subject=attacker, keyword="flying")


@implements("2026-08-07", "702.14c")
def landwalk(game: Game, turn: Turn, attacker: GameObject) -> None:
    facing = defenders.facing(game, turn.combat.facing[attacker])
    for land in characteristics.permanents(game, "land"):
        walks = [f"{kind.lower()}walk" for kind in characteristics.subtypes(game, land)]
        if land.controller in facing and any(continuous.has(game, attacker, w) for w in walks):
            raise game.illegal("evades", subject=attacker, keyword="landwalk")


@unless_silent("no-such-keyword")
@implements("2026-08-07", "702.111b")
def menace(game: Game, attacker: GameObject, blockers: int) -> None:
    if blockers < 2:
        raise game.illegal("evades", subject=attacker, keyword="menace")


@ahead_of(blocking.check_evasion)
def check_block(
    game: Game, turn: Turn, blocker: GameObject, blocks: dict[GameObject, GameObject]
) -> None:
    attacker = blocks[blocker]
    flying(game, blocker, attacker)
    landwalk(game, turn, attacker)
    if continuous.has(game, attacker, "menace"):
        menace(game, attacker, list(blocks.values()).count(attacker))
