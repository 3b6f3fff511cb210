"""Banding, as far as the attack."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.citing.events import ScenarioError
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import Combat, Entity, GameObject, Turn
from arbitre.engine.rules.combat import attacking, blocking
from arbitre.engine.rules.layers import continuous


@implements("2026-08-07", "702.22c")
def require_banding(game: Game, band: list[GameObject]) -> None:
    without = [creature for creature in band if not continuous.has(game, creature, "banding")]
    if len(without) > 1:
        raise game.illegal("band-without-banding", subjects=without)


@implements("2008-02-01", "602.3b")
@implements("2011-09-30", "802.3b")
@implements("2026-08-07", "802.3b", "702.22d")
def band_attacks_together(game: Game, attacked: list[Entity], band: list[GameObject]) -> None:
    if len(set(attacked)) > 1:
        raise game.illegal("band-split", subjects=band)


@ahead_of(blocking.once_declared)
def refuse_blocks(game: Game, combat: Combat) -> None:
    """Playing on would divide the damage as if nothing had banding."""
    for blocker, attacker in combat.blocks.items():
        shared = list(combat.blocks.values()).count(attacker) > 1
        if attacker in combat.band or (shared and continuous.has(game, blocker, "banding")):
            raise ScenarioError("banding is not modelled once blockers are declared; leave it out")


@ahead_of(attacking.check_groups)
def check_band(game: Game, turn: Turn, attacks: dict[GameObject, Entity]) -> None:
    if band := turn.combat.band:
        require_banding(game, band)
        band_attacks_together(game, [attacks[creature] for creature in band], band)
