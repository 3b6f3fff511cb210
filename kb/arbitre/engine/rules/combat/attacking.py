"""Declaring attackers."""

from __future__ import annotations

from contextlib import suppress

from arbitre.engine.citing.citations import implements
from arbitre.engine.citing.events import Illegal
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Entity, GameEvent, GameObject, Player, Turn
from arbitre.engine.rules.combat import defenders
from arbitre.engine.rules.events import happening, tapping
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import characteristics, order, summoning_sickness
from arbitre.engine.rules.turn import steps


@steps.action_of("declare-attackers")
@implements("2026-08-07", "508.1", "508.1k")
def declare(game: Game, turn: Turn) -> None:
    combat = turn.combat
    defenders.name_defenders(game, turn)
    planned = combat.planned_attacks
    (check_declared if planned else check_attack)(game, turn, planned)
    combat.attacks = planned
    combat.facing = {c: defenders.defender_of(game, whom) for c, whom in planned.items()}
    attacks = [GameEvent("attack", c, c.controller, other=whom) for c, whom in planned.items()]
    for batch in happening.batches(game, attacks):
        for creature in (each for each in planned if any(e.subject is each for e in batch)):
            game.say("attacks", subject=creature, other=planned[creature])
            creature.controller.last_attackers += 1
            tap_attacker(game, creature)
        happening.perform(game, batch)
    if not planned:
        skip_rest_of_combat(game, turn)


@hook
def check_declared(game: Game, turn: Turn, attacks: dict[GameObject, Entity]) -> None:
    check_attack(game, turn, attacks)


def check_attack(game: Game, turn: Turn, attacks: dict[GameObject, Entity]) -> None:
    for creature, attacked in attacks.items():
        require_able(game, turn, creature)
        require_attackable(game, turn, creature.controller, attacked)
    check_restrictions(game, turn, attacks)
    check_requirements(game, turn, attacks)
    check_groups(game, turn, attacks)


@hook
def check_groups(game: Game, turn: Turn, attacks: dict[GameObject, Entity]) -> None:
    """Any ability by which creatures attack together."""


@implements("2026-08-07", "508.1a", "506.3")
def require_able(game: Game, turn: Turn, creature: GameObject) -> GameObject:
    own = creature.controller in order.active_players(game, turn)
    game.because("508.1a" if characteristics.is_a(game, creature, "creature") else "506.3")
    if not own or creature not in characteristics.permanents(game, "creature"):
        raise game.illegal("cannot-attack", subject=creature)
    if creature.tapped:
        raise game.illegal("tapped", subject=creature)
    summoning_sickness.require_settled(game, creature)
    require_free_to_attack(game, creature)
    return creature


@hook
def require_free_to_attack(game: Game, creature: GameObject) -> None:
    """Any ability that keeps it from attacking at all."""


@implements("2008-02-01", "602.3a")
@implements("2011-09-30", "802.3a")
@implements("2026-08-07", "802.3a", "508.1c")
def check_restrictions(game: Game, turn: Turn, attacks: dict[GameObject, Entity]) -> None:
    for creature, attacked in attacks.items():
        if len(attacks) == 1 and continuous.has(game, creature, "not-alone"):
            raise game.illegal("not-alone", subject=creature)
        if isinstance(attacked, Player) and _is_shielded(game, attacked):
            raise game.illegal("attack-forbidden", subject=creature, other=attacked)


def _is_shielded(game: Game, player: Player) -> bool:
    players = defenders.facing(game, player)
    return any(continuous.forbids(game, other, "be-attacked") for other in players)


@implements("2026-08-07", "508.1d")
def check_requirements(game: Game, turn: Turn, attacks: dict[GameObject, Entity]) -> None:
    creatures = characteristics.permanents(game, "creature")
    for creature in creatures:
        if creature not in attacks and continuous.has(game, creature, "must-attack"):
            able = [other for other in creatures if _could_attack(game, turn, other)]
            if creature in able and (able[1:] or not continuous.has(game, creature, "not-alone")):
                raise game.illegal("must-attack", subject=creature)


def _could_attack(game: Game, turn: Turn, creature: GameObject) -> bool:
    for defender in turn.combat.defenders or order.opponents(game, creature.controller):
        with suppress(Illegal):
            require_able(game, turn, creature)
            require_reachable(game, creature.controller, defender)
            others = characteristics.permanents(game, "planeswalker", "battle")
            guarded = [defenders.defender_of(game, other) for other in others]
            if defender in guarded or not _is_shielded(game, defender):
                return True
    return False


@implements("2026-08-07", "508.1f")
def tap_attacker(game: Game, creature: GameObject) -> bool:
    if not attacks_untapped(game, creature):
        happening.perform(game, tapping.events("tap", [creature], "attack"))
    return creature.tapped


@hook
def attacks_untapped(game: Game, creature: GameObject) -> bool:
    return False


@implements("2026-08-07", "508.8")
def skip_rest_of_combat(game: Game, turn: Turn) -> bool:
    turn.upcoming = [s for s in turn.upcoming if s not in ("declare-blockers", "combat-damage")]
    return True


@hook
def require_reachable(game: Game, player: Player, defender: Player) -> None:
    """Any option or variant that keeps this player from attacking that one."""


@implements("2004-draft", "602.3")
@implements("2008-02-01", "602.3")
@implements("2011-09-30", "802.3")
@implements("2026-08-07", "802.3", "508.1b", "506.3")
def require_attackable(game: Game, turn: Turn, player: Player, attacked: Entity) -> Player:
    defender = defenders.defender_of(game, attacked)
    is_target = isinstance(attacked, Player) or attacked in characteristics.permanents(
        game, "planeswalker", "battle"
    )
    game.because(*(("802.3", "508.1b") if is_target else ("506.3",)))
    if not is_target or defender not in turn.combat.defenders:
        raise game.illegal("not-defending", subject=attacked)
    require_reachable(game, player, defender)
    return defender
