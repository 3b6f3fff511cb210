"""How one creature's combat damage is divided."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, where_written
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Combat, Entity, GameObject, Player
from arbitre.engine.rules.combat import defenders
from arbitre.engine.rules.objects import characteristics


@implements("2026-08-07", "510.1a", "510.1b", "510.1d", "302.4a")
def shares(game: Game, combat: Combat, creature: GameObject) -> dict[Entity, int]:
    power = max(0, characteristics.size(game, creature)[0])
    # A plan is for one step: a second strike may face other blockers.
    plan = combat.planned_damage.pop(creature, {})
    if creature in combat.blocks:
        game.because("510.1a", "510.1d", "302.4a")
        attacker = combat.blocks[creature]
        recipients: list[Entity] = [] if attacker in combat.removed else [attacker]
    elif creature not in combat.blocked:
        game.because("510.1a", "510.1b", "302.4a")
        recipients = still_attacked(game, combat, creature, plan)
    else:
        game.because("510.1a", "302.4a")
        return among_blockers(game, combat, creature, power, plan)
    return _checked(game, creature, power, plan or dict.fromkeys(recipients, power), recipients)


def _checked(
    game: Game, creature: GameObject, power: int, split: dict[Entity, int], recipients: list[Entity]
) -> dict[Entity, int]:
    due = power if recipients else 0
    if sum(split.values()) != due or any(split[e] and e not in recipients for e in split):
        raise game.illegal("wrong-assignment", subject=creature, amount=due)
    return split


@implements("2026-08-07", "506.4c")
def attacks_nothing(game: Game, combat: Combat, attacker: GameObject) -> bool:
    return combat.attacks[attacker] in combat.removed


def still_attacked(
    game: Game, combat: Combat, attacker: GameObject, plan: dict[Entity, int]
) -> list[Entity]:
    """Where a team is attacked as one, the plan may name either of its players."""
    if attacks_nothing(game, combat, attacker):
        return []
    attacked = combat.attacks[attacker]
    team = defenders.facing(game, attacked) if isinstance(attacked, Player) else []
    return [next((player for player in team if plan.get(player)), attacked)]


@implements("2026-08-07", "510.1c", "510.1e")
def among_blockers(
    game: Game, combat: Combat, attacker: GameObject, power: int, plan: dict[Entity, int]
) -> dict[Entity, int]:
    blockers = [b for b, a in combat.blocks.items() if a is attacker and b not in combat.removed]
    beyond = beyond_blockers(game, combat, attacker, plan)
    recipients = [*blockers, *beyond]
    lethal = {blocker: lethal_for(game, attacker, blocker) for blocker in blockers}
    split = plan or (_lethal_first(recipients, lethal, power) if recipients else {})
    _checked(game, attacker, power, split, recipients)
    if not is_free_of_the_order(game, attacker):
        follow_assignment_order(game, attacker, split, lethal)
    if beyond:
        given_lethal = [split.get(blocker, 0) >= lethal[blocker] for blocker in blockers]
        check_excess(game, attacker, split.get(beyond[0], 0), given_lethal)
    return split


@hook
def beyond_blockers(
    game: Game, combat: Combat, attacker: GameObject, plan: dict[Entity, int]
) -> list[Entity]:
    """What else a blocked creature may assign damage to."""
    return []


@hook
def check_excess(game: Game, attacker: GameObject, excess: int, given_lethal: list[bool]) -> object:
    """The terms on which it may do so."""


@hook
def is_free_of_the_order(game: Game, attacker: GameObject) -> bool:
    return False


@hook
def one_damage_is_enough(game: Game, attacker: GameObject) -> bool:
    return False


def _lethal_first(
    recipients: list[Entity], lethal: dict[GameObject, int], power: int
) -> dict[Entity, int]:
    split: dict[Entity, int] = dict.fromkeys(recipients, 0)
    for blocker, amount in lethal.items():
        split[blocker] = min(amount, power - sum(split.values()))
    split[recipients[-1]] += power - sum(split.values())
    return split


def lethal_for(game: Game, attacker: GameObject, blocker: GameObject) -> int:
    needed = max(0, characteristics.size(game, blocker)[1] - sum(blocker.damage.values()))
    return 1 if needed and one_damage_is_enough(game, attacker) else needed


@where_written
@implements("2011-09-30", "509.2")
def follow_assignment_order(
    game: Game, attacker: GameObject, split: dict[Entity, int], lethal: dict[GameObject, int]
) -> None:
    """The attacker picks the order, so a division may fall short on any one blocker."""
    if sum(0 < split.get(blocker, 0) < needed for blocker, needed in lethal.items()) > 1:
        raise game.illegal("lethal-first", subject=attacker)
