"""Combat when teams share their turns."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, silent_in, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook, instead_of
from arbitre.engine.model.state import Entity, GameEvent, GameObject, Player, StackItem, Turn
from arbitre.engine.rules.combat import attacking, blocking, combat_damage, defenders
from arbitre.engine.rules.multiplayer import shared_turns


@instead_of(attacking.check_declared, when=shared_turns.in_use)
@implements("2008-02-01", "606.7b")
@implements("2011-09-30", "810.7c")
@implements("2026-08-07", "805.10b")
def check_combined_attack(game: Game, turn: Turn, attacks: dict[GameObject, Entity]) -> bool:
    attacking.check_attack(game, turn, attacks)
    return True


@instead_of(blocking.each_defender_in_turn, when=shared_turns.in_use)
@implements("2008-02-01", "606.7c")
@implements("2011-09-30", "810.7d")
@implements("2026-08-07", "805.10d")
def team_blocks_together(game: Game, turn: Turn) -> None:
    blocks = blocking.checked(game, turn, turn.combat.defenders, turn.combat.planned_blocks)
    for blocker, attacker in blocking.pairs_in(blocks):
        if turn.combat.facing[attacker].team != blocker.controller.team:
            raise game.illegal("not-attacking-you", subject=blocker, other=attacker)
    blocking.block_with(game, turn, blocks)


@instead_of(combat_damage.assign_in_apnap_order, when=shared_turns.in_use)
@implements("2008-02-01", "606.7d")
@implements("2011-09-30", "810.7f")
@implements("2026-08-07", "805.10f")
def assign_by_teams(game: Game, turn: Turn, strikers: list[GameObject]) -> list[GameEvent]:
    return combat_damage.assign_all(
        game, turn, sorted(strikers, key=lambda c: c not in turn.combat.attacks)
    )


@instead_of(defenders.who_defends, when=shared_turns.in_use)
@hook
def defending_team(game: Game, turn: Turn, opponents: list[Player]) -> list[Player]:
    return nonactive_team_defends(game, opponents)


@silent_in("2005-08-01", "2017-04-28")
@unless_silent("team-combat")
@implements("2026-08-07", "805.10", "805.10a", "506.2b")
def nonactive_team_defends(game: Game, opponents: list[Player]) -> list[Player]:
    game.say("defenders", players=opponents)
    return opponents


@instead_of(defenders.one_defending_player, when=shared_turns.in_use)
@hook
def one_of_the_team(game: Game, item: StackItem) -> Player:
    return the_one_attacked(game, item)


@silent_in("2010-06-18", "2017-04-28")
@unless_silent("team-combat")
@implements("2026-08-07", "805.10e")
def the_one_attacked(game: Game, item: StackItem) -> Player:
    return defenders.attacked_by_source(game, item)
