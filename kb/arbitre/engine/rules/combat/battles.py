"""The protector of a battle."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import GameEvent, GameObject, Player
from arbitre.engine.rules.events import zones
from arbitre.engine.rules.objects import characteristics, influence, order
from arbitre.engine.rules.turn import findings, state_based


@implements("2026-08-07", "310.9a", "310.12a")
def who_can_protect(game: Game, battle: GameObject) -> list[Player]:
    if not characteristics.is_a(game, battle, "siege"):
        game.because("310.9a")
        return [battle.controller]
    game.because("310.12a")
    opponents = order.opponents(game, battle.controller)
    return [each for each in opponents if influence.reaches(game, battle.controller, each)]


@implements("2026-08-07", "310.9", "310.9f")
def choose_protector(game: Game, battle: GameObject, players: list[Player]) -> None:
    protector = game.choose(battle.controller, "protector", players)
    battle.protector = protector.seat
    game.explain("protects", player=protector, subject=battle)
    zones.remove_from_combat(game, battle)


@ahead_of(zones.as_it_arrives)
def on_entering(game: Game, new: GameObject, event: GameEvent) -> None:
    """A scenario may name the protector of a battle that it lists, and format 1 names them all."""
    is_named = game.format_1 or (new.protector and "listed" in event.tags)
    if not is_named and characteristics.is_a(game, new, "battle"):
        new.protector = 0
        if players := who_can_protect(game, new):
            choose_protector(game, new, players)


@implements("2026-08-07", "310.11", "704.5x", "704.5y")
def unprotected(game: Game) -> list[GameEvent]:
    lost = []
    for battle in [] if game.format_1 else characteristics.permanents(game, "battle"):
        players, combat = who_can_protect(game, battle), game.current.combat
        old = game.player(battle.protector) if battle.protector else None
        has_none = old is None or not old.in_game
        is_attacked = any(combat.attacks[c] is battle for c in combat.fighting(combat.attacks))
        if old not in players and not (has_none and is_attacked):
            game.because("310.11", "704.5x" if has_none else "704.5y")
            findings.found(game, True, battle, "no-protector")
            if players:
                choose_protector(game, battle, players)
            else:
                lost.append(zones.moving(battle, "graveyard", "put"))
    return lost


state_based.FURTHER.append(unprotected)
