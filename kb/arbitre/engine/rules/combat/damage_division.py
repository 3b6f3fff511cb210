"""How one creature's combat damage is divided."""

from __future__ import annotations

from itertools import pairwise

from arbitre.engine.citing.citations import implements, where_written
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Combat, Entity, GameObject, Player
from arbitre.engine.rules.combat import defenders, restrictions
from arbitre.engine.rules.objects import characteristics

Split = dict[Entity, int]
Others = dict[GameObject, Split]
"""What the other creatures assign in the same step."""


@implements("2026-08-07", "510.1a", "510.1b", "510.1d", "302.4a")
def shares(game: Game, combat: Combat, creature: GameObject, others: Others) -> Split:
    by_toughness = bool(restrictions.on(game, "permit", "assign-toughness", creature))
    power = max(0, characteristics.size(game, creature)[by_toughness])
    power *= not restrictions.on(game, "restrict", "assign", creature)
    if not power:
        game.because("510.1a")
        game.explain("assigns-none", subject=creature)
    # A plan is for one step: a second strike may face other blockers.
    plan = combat.planned_damage.pop(creature, {})
    if creature in combat.blocks:
        game.because("510.1a", "510.1d", "302.4a")
        recipients: list[Entity] = [*combat.fighting(combat.blocks[creature])]
    elif creature not in combat.blocked or _ignores_blockers(game, creature):
        game.because("510.1a", "510.1b", "302.4a")
        if split := beyond_the_attacked(game, combat, creature, power, plan, others):
            return split
        recipients = still_attacked(game, combat, creature, plan)
        if not recipients:
            game.explain_under(attacks_nothing, "attacks-nothing", subject=creature)
    else:
        game.because("510.1a", "302.4a")
        return among_blockers(game, combat, creature, power, plan, others)
    lethal = {each: lethal_for(game, creature, each, others) for each in recipients[:-1]}
    split = plan or divided(game, creature, power, recipients, lethal)
    return checked(game, creature, power, split, recipients)


def _ignores_blockers(game: Game, attacker: GameObject) -> bool:
    may = restrictions.on(game, "permit", "assign-unblocked", attacker)
    return bool(may) and game.choose(attacker.controller, "may", ["yes", "no"]) == "yes"


@hook
def beyond_the_attacked(
    game: Game, combat: Combat, attacker: GameObject, power: int, plan: Split, others: Others
) -> Split:
    """Any division by which damage goes past what it attacks."""
    return {}


def checked(
    game: Game, creature: GameObject, power: int, split: Split, recipients: list[Entity]
) -> Split:
    due = power if recipients else 0
    if sum(split.values()) != due or any(split[e] and e not in recipients for e in split):
        raise game.illegal("wrong-assignment", subject=creature, amount=due)
    return split


@implements("2026-08-07", "506.4c")
def attacks_nothing(game: Game, combat: Combat, attacker: GameObject) -> bool:
    return combat.attacks[attacker] in (*combat.removed, *combat.unattacked)


def still_attacked(game: Game, combat: Combat, attacker: GameObject, plan: Split) -> list[Entity]:
    """Where a team is attacked as one, the plan may name either of its players."""
    if attacks_nothing(game, combat, attacker):
        return []
    attacked = combat.attacks[attacker]
    team = defenders.facing(game, attacked) if isinstance(attacked, Player) else []
    return [next((player for player in team if plan.get(player)), attacked)]


@implements("2026-08-07", "510.1c", "510.1e")
def among_blockers(
    game: Game, combat: Combat, attacker: GameObject, power: int, plan: Split, others: Others
) -> Split:
    if split := beyond_the_attacked(game, combat, attacker, power, plan, others):
        return split
    blockers = combat.blockers_of(attacker)
    beyond = beyond_blockers(game, combat, attacker, plan)
    recipients = [*blockers, *beyond]
    lethal: Split = {blocker: lethal_for(game, attacker, blocker, others) for blocker in blockers}
    if not recipients:
        stays_blocked(game, attacker)
    elif blockers[1:] and power:
        game.explain("divides-freely", subject=attacker, subjects=blockers)
    split = plan or divided(game, attacker, power, recipients, lethal)
    checked(game, attacker, power, split, recipients)
    if not is_free_of_the_order(game, attacker):
        follow_assignment_order(game, attacker, split, lethal)
    if beyond:
        given_lethal = [split.get(blocker, 0) >= lethal[blocker] for blocker in blockers]
        check_excess(game, attacker, split.get(beyond[0], 0), given_lethal)
    return split


@implements("2026-08-07", "509.1h", "510.1c")
def stays_blocked(game: Game, attacker: GameObject) -> None:
    game.explain("stays-blocked", subject=attacker)


@hook
def beyond_blockers(game: Game, combat: Combat, attacker: GameObject, plan: Split) -> list[Entity]:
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


def divided(
    game: Game, creature: GameObject, power: int, recipients: list[Entity], lethal: Split
) -> Split:
    """Lethal damage to each in turn, unless an answer says otherwise."""
    split: Split = {}
    for recipient, following in pairwise(recipients):
        left = power - sum(split.values())
        split[recipient] = usual = min(lethal[recipient], left)
        is_gate = following not in _foes(game.current.combat, creature)
        if not game.format_1 and len(options := range(usual if is_gate else 0, left + 1)) > 1:
            player = divider(game, creature)
            game.explain("divides-damage", player=player, subject=creature, other=recipient)
            split[recipient] = game.choose(player, "damage", options, usual)
    return split | dict.fromkeys(recipients[-1:], power - sum(split.values()))


def _foes(combat: Combat, creature: GameObject) -> list[GameObject]:
    return [*combat.blocks.get(creature, ()), *combat.blockers_of(creature)]


@hook
def divider(game: Game, creature: GameObject) -> Player:
    """Who divides its damage."""
    return creature.controller


def lethal_for(game: Game, creature: GameObject, recipient: Entity, others: Others) -> int:
    if not isinstance(recipient, GameObject):
        return 0
    given = {source: split[recipient] for source, split in others.items() if split.get(recipient)}
    if any(one_damage_is_enough(game, source) for source in given):
        return 0
    marked = sum(recipient.damage.values()) + sum(given.values())
    needed = max(0, characteristics.size(game, recipient)[1] - marked)
    return 1 if needed and one_damage_is_enough(game, creature) else needed


@where_written
@implements("2011-09-30", "509.2")
def follow_assignment_order(game: Game, attacker: GameObject, split: Split, lethal: Split) -> None:
    """The attacker picks the order, so a division may fall short on any one blocker."""
    if sum(0 < split.get(blocker, 0) < needed for blocker, needed in lethal.items()) > 1:
        raise game.illegal("lethal-first", subject=attacker)
