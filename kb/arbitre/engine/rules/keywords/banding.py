"""Banding."""

from __future__ import annotations

from arbitre.engine.citing.citations import beyond_format_1, implements
from arbitre.engine.citing.events import ScenarioError
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import Combat, Entity, GameObject, Player, Turn
from arbitre.engine.rules.combat import attacking, blocking, damage_division
from arbitre.engine.rules.layers import instances


@implements("2026-08-07", "702.22c")
def require_banding(game: Game, band: list[GameObject]) -> None:
    without = [creature for creature in band if not instances.has(game, creature, "banding")]
    if len(without) > 1:
        raise game.illegal("band-without-banding", subjects=without)


@implements("2008-02-01", "602.3b")
@implements("2011-09-30", "802.3b")
@implements("2026-08-07", "802.3b", "702.22d")
def band_attacks_together(game: Game, attacked: list[Entity], band: list[GameObject]) -> None:
    if len(set(attacked)) > 1:
        raise game.illegal("band-split", subjects=band)


@ahead_of(blocking.once_declared)
def once_blocked(game: Game, combat: Combat) -> None:
    """Format 1 was released with these blocks refused."""
    if not game.format_1:
        block_whole_band(game, combat)
        return
    for blocker, attacker in blocking.pairs_in(combat.blocks):
        shared = combat.blockers_of(attacker)[1:]
        if attacker in combat.band or (shared and instances.has(game, blocker, "banding")):
            raise ScenarioError("banding is not modelled once blockers are declared; leave it out")


@implements("2026-08-07", "702.22e", "702.22f", "702.22h")
def block_whole_band(game: Game, combat: Combat) -> None:
    for blocker, attackers in combat.blocks.items():
        whole = dict.fromkeys(each for one in attackers for each in combat.band_of(one))
        if rest := [each for each in whole if each not in attackers]:
            game.explain("band-blocked", subject=blocker, subjects=rest)
            blocking.become_blocked(game, combat, {blocker: (*attackers, *rest)})


@ahead_of(damage_division.divider)
@implements("2026-08-07", "702.22j", "702.22k")
def other_player_divides(game: Game, creature: GameObject) -> Player | None:
    combat = game.current.combat
    for foe in combat.fighting(combat.blocks.get(creature, ())) or combat.blockers_of(creature):
        if instances.has(game, foe, "banding"):
            game.because("702.22k" if creature in combat.blocks else "702.22j")
            return foe.controller
    return None


@ahead_of(attacking.check_groups)
@beyond_format_1
@implements("2026-08-07", "508.1e")
def check_band(game: Game, turn: Turn, attacks: dict[GameObject, Entity]) -> None:
    if band := turn.combat.band:
        game.explain("band-announced", subjects=band)
        require_banding(game, band)
        band_attacks_together(game, [attacks[creature] for creature in band], band)
