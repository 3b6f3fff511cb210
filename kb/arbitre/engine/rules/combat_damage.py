"""Assigning and dealing combat damage."""

from arbitre.engine.citations import answers, holds, implements, question, silent_in, where_written
from arbitre.engine.game import Game
from arbitre.engine.rules import attack_options, continuous, damage, departed, order
from arbitre.engine.state import Combat, Entity, Hit, Play, Player, Thing, Turn


@implements("2004-06-01", "310.1")
@implements("2008-02-01", "310.1")
@implements("2026-08-07", "510.1", "120.2a")
def step(game: Game, turn: Turn) -> list[Hit]:
    strikers = striking_now(game, turn)
    by_team = game.options.get("shared-turns")
    hits = (assign_by_teams if by_team else assign_in_apnap_order)(game, turn, strikers)
    if hits:
        deal(game, turn, hits)
    return hits


@implements("2026-08-07", "510.1")
def plan_for(game: Game, combat: Combat, plan: dict[Thing, dict[Entity, int]]) -> None:
    for creature in plan:
        if creature not in (*combat.attacks, *combat.blocks) or creature in combat.removed:
            raise game.illegal("wrong-assignment", subject=creature, amount=0)
    combat.planned_damage |= plan


@implements("2026-08-07", "510.4", "702.4b", "702.7b")
def striking_now(game: Game, turn: Turn) -> list[Thing]:
    combat = turn.combat
    fighters = [c for c in (*combat.attacks, *combat.blocks) if c not in combat.removed]
    twice = [c for c in fighters if continuous.has(game, c, "double-strike")]
    if combat.struck_first:
        return [c for c in fighters if c in twice or c not in combat.struck_first]
    combat.struck_first = [
        c for c in fighters if c in twice or continuous.has(game, c, "first-strike")
    ]
    if combat.struck_first:
        turn.upcoming.insert(0, "combat-damage")
    return combat.struck_first or fighters


@implements("2004-draft", "602.5")
@implements("2008-02-01", "602.5")
@implements("2011-09-30", "802.6")
@implements("2026-08-07", "802.5")
def assign_in_apnap_order(game: Game, turn: Turn, strikers: list[Thing]) -> list[Hit]:
    players = order.apnap(game, turn.player)
    return _assign_all(game, turn, sorted(strikers, key=lambda c: players.index(c.controller)))


@implements("2008-02-01", "606.7d")
@implements("2011-09-30", "810.7f")
@implements("2026-08-07", "805.10f")
def assign_by_teams(game: Game, turn: Turn, strikers: list[Thing]) -> list[Hit]:
    return _assign_all(game, turn, sorted(strikers, key=lambda c: c not in turn.combat.attacks))


def _assign_all(game: Game, turn: Turn, strikers: list[Thing]) -> list[Hit]:
    hits = []
    for creature in strikers:
        for recipient, amount in shares(game, turn.combat, creature).items():
            if isinstance(recipient, Player) and not recipient.in_game and amount:
                departed.damage_is_not_assigned(game, creature, recipient)
            elif amount and game.exists(recipient):
                game.say("assigns", subject=creature, other=recipient, amount=amount)
                hits.append(Hit(creature, creature.controller, recipient, amount, combat=True))
    return hits


@implements("2026-08-07", "510.1a", "510.1b", "510.1d", "302.4a")
def shares(game: Game, combat: Combat, creature: Thing) -> dict[Entity, int]:
    power = max(0, continuous.size(game, creature)[0])
    # A plan is for one step: a second strike may face other blockers.
    plan = combat.planned_damage.pop(creature, {})
    if creature in combat.blocks:
        attacker = combat.blocks[creature]
        recipients: list[Entity] = [] if attacker in combat.removed else [attacker]
    elif creature not in combat.blocked:
        recipients = still_attacked(game, combat, creature, plan)
    else:
        return among_blockers(game, combat, creature, power, plan)
    return _checked(game, creature, power, plan or dict.fromkeys(recipients, power), recipients)


def _checked(
    game: Game, creature: Thing, power: int, split: dict[Entity, int], recipients: list[Entity]
) -> dict[Entity, int]:
    due = power if recipients else 0
    if sum(split.values()) != due or any(split[e] and e not in recipients for e in split):
        raise game.illegal("wrong-assignment", subject=creature, amount=due)
    return split


@implements("2026-08-07", "506.4c")
def attacks_nothing(game: Game, combat: Combat, attacker: Thing) -> bool:
    return combat.attacks[attacker] in combat.removed


def still_attacked(
    game: Game, combat: Combat, attacker: Thing, plan: dict[Entity, int]
) -> list[Entity]:
    """Where a team is attacked as one, the plan may name either of its players."""
    if attacks_nothing(game, combat, attacker):
        return []
    attacked = combat.attacks[attacker]
    team = attack_options.facing(game, attacked) if isinstance(attacked, Player) else []
    return [next((player for player in team if plan.get(player)), attacked)]


@implements("2026-08-07", "510.1c", "510.1e")
def among_blockers(
    game: Game, combat: Combat, attacker: Thing, power: int, plan: dict[Entity, int]
) -> dict[Entity, int]:
    blockers = [b for b, a in combat.blocks.items() if a is attacker and b not in combat.removed]
    tramples = continuous.has(game, attacker, "trample")
    beyond = still_attacked(game, combat, attacker, plan) if tramples else []
    recipients = [*blockers, *beyond]
    lethal = {blocker: lethal_for(game, attacker, blocker) for blocker in blockers}
    split = plan or (_lethal_first(recipients, lethal, power) if recipients else {})
    _checked(game, attacker, power, split, recipients)
    if not may_ignore_the_order(game, attacker):
        follow_assignment_order(game, attacker, split, lethal)
    if beyond:
        given_lethal = [split.get(blocker, 0) >= lethal[blocker] for blocker in blockers]
        trample(game, attacker, split.get(beyond[0], 0), given_lethal)
    return split


def _lethal_first(
    recipients: list[Entity], lethal: dict[Thing, int], power: int
) -> dict[Entity, int]:
    split: dict[Entity, int] = dict.fromkeys(recipients, 0)
    for blocker, amount in lethal.items():
        split[blocker] = min(amount, power - sum(split.values()))
    split[recipients[-1]] += power - sum(split.values())
    return split


def lethal_for(game: Game, attacker: Thing, blocker: Thing) -> int:
    needed = max(0, continuous.size(game, blocker)[1] - sum(blocker.damage.values()))
    return 1 if needed and any_damage_is_lethal(game, attacker) else needed


@where_written
@holds("2009-07-11", "2010-06-18")
@implements("2009-07-11", "702.2b")
def may_ignore_the_order(game: Game, attacker: Thing) -> bool:
    return continuous.has(game, attacker, "deathtouch")


@silent_in("2009-07-11", "2010-06-18")
@where_written
@implements("2011-09-30", "702.2b")
@implements("2026-08-07", "702.2c")
def any_damage_is_lethal(game: Game, attacker: Thing) -> bool:
    return continuous.has(game, attacker, "deathtouch")


@where_written
@implements("2011-09-30", "509.2")
def follow_assignment_order(
    game: Game, attacker: Thing, split: dict[Entity, int], lethal: dict[Thing, int]
) -> None:
    """The attacker picks the order, so a division may fall short on any one blocker."""
    if sum(0 < split.get(blocker, 0) < needed for blocker, needed in lethal.items()) > 1:
        raise game.illegal("lethal-first", subject=attacker)


@implements("2026-08-07", "702.19b", "702.19d")
def trample(game: Game, attacker: Thing, excess: int, given_lethal: list[bool]) -> int:
    if excess and not all(given_lethal):
        raise game.illegal("lethal-first", subject=attacker)
    return excess


@question
def deal(game: Game, turn: Turn, hits: list[Hit]) -> object:
    """Does combat damage use the stack? A text with no rules for combat gets today's answer."""
    return deal_at_once(game, turn, hits)


@answers(deal)
@implements("2011-09-30", "510.2")
@implements("2026-08-07", "510.2")
def deal_at_once(game: Game, turn: Turn, hits: list[Hit]) -> list[Hit]:
    damage.deal_together(game, hits)
    return hits


@answers(deal)
@implements("2004-06-01", "310.1")
@implements("2008-02-01", "310.1")
def put_on_the_stack(game: Game, turn: Turn, hits: list[Hit]) -> None:
    turn.stack.append(Play(None, turn.player, kind="combat-damage", hits=tuple(hits)))
    game.say("damage-stacked")


@implements("2004-draft", "602.6")
@implements("2008-02-01", "310.4", "310.4a", "310.4c")
def resolve_from_stack(game: Game, play: Play) -> tuple[Hit, ...]:
    damage.deal_together(game, play.hits)
    return play.hits
