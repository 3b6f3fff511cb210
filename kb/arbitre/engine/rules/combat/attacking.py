"""Declaring attackers."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress

from arbitre.engine.citing.citations import implements
from arbitre.engine.citing.events import Illegal
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Entity, GameEvent, GameObject, Player, Turn
from arbitre.engine.rules.combat import (
    combat_triggers,
    declarations,
    defenders,
    removal,
    restrictions,
)
from arbitre.engine.rules.combat.declarations import Pair, Puzzle, Requirement
from arbitre.engine.rules.events import happening, tapping
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import characteristics, order, summoning_sickness
from arbitre.engine.rules.turn import steps


@steps.ACTIONS.add("declare-attackers")
@implements("2026-08-07", "508.1", "508.1k")
def declare(game: Game, turn: Turn) -> None:
    combat = turn.combat
    defenders.name_defenders(game, turn)
    if not game.format_1 and "attack" not in combat.stated:
        attack_as_required(game, turn)
    planned = combat.planned_attacks
    (check_declared if planned else check_attack)(game, turn, planned)
    if not game.format_1:
        tap_attackers(game, planned)
        choose_optional_costs(game, planned)
        restrictions.pay_costs(game, "attack", planned.items())
        active = order.active_players(game, turn)
        planned = {c: planned[c] for c in planned if game.exists(c) and c.controller in active}
    combat.attacks = combat.attacks | planned
    combat.facing = {c: defenders.defender_of(game, whom) for c, whom in combat.attacks.items()}
    combat.declared = tuple((c.controller, whom) for c, whom in planned.items())
    attacks = [GameEvent("attack", c, c.controller, other=whom) for c, whom in planned.items()]
    for batch in happening.batches(game, attacks):
        for creature in (each for each in planned if any(e.subject is each for e in batch)):
            game.say("attacks", subject=creature, other=planned[creature])
            creature.controller.last_attackers += 1
            if game.format_1:
                tap_attackers(game, [creature])
        combat_triggers.on_attacks(game, batch)
    if not combat.attacks:
        skip_rest_of_combat(game, turn)


@hook
def choose_optional_costs(game: Game, attacks: dict[GameObject, Entity]) -> None:
    """Any that may be paid as a creature attacks."""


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
    if not own or not removal.can_fight(game, creature):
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
    pairs = list(attacks.items())
    declarations.enforce(restrictions.limits(game, "attack", pairs), frozenset(pairs))
    for creature, attacked in pairs:
        require_unrestricted(game, creature, attacked)


def require_unrestricted(game: Game, creature: GameObject, attacked: Entity) -> None:
    if restrictions.between(game, "restrict", "attack", creature, attacked) or (
        isinstance(attacked, Player) and _is_shielded(game, attacked)
    ):
        raise game.illegal("attack-forbidden", subject=creature, other=attacked)


def _is_shielded(game: Game, player: Player) -> bool:
    players = defenders.facing(game, player)
    return any(continuous.forbids(game, other, "be-attacked") for other in players)


@implements("2026-08-07", "508.1d", "701.15b")
def check_requirements(game: Game, turn: Turn, attacks: dict[GameObject, Entity]) -> None:
    game.because("508.1d")
    declared = frozenset(attacks.items())
    if all(each.obeyed_by & declared for each in _requirements(game, turn, declared)):
        return
    if creature := declarations.neglected(game, _puzzle(game, turn, declared), declared):
        game.because(
            "508.1d", *["701.15b"] * bool(continuous.applying_to(game, creature, "goaded"))
        )
        reason = "attack-required" if creature in attacks else "must-attack"
        raise game.illegal(reason, subject=creature)
    game.explain_once("requirement-excused")


@implements("2026-08-07", "508.1d")
def attack_as_required(game: Game, turn: Turn) -> None:
    combat = turn.combat
    if _requirements(game, turn, ()) and declarations.best(game, _puzzle(game, turn)):
        opponents = [
            p for p in order.opponents(game, turn.player) if _reaches(game, turn.player, p)
        ]
        combat.defenders = combat.defenders or defenders.who_defends(game, turn, opponents)
        combat.planned_attacks = dict(declarations.forced(game, _puzzle(game, turn), "attacked"))
        if combat.planned_attacks:
            game.explain("attack-made", subjects=combat.planned_attacks)


def _requirements(game: Game, turn: Turn, pairs: Collection[Pair]) -> list[Requirement]:
    found: list[Requirement] = []
    for creature in characteristics.permanents(game, "creature"):
        if creature.controller in order.side(game, turn.player):
            found += restrictions.requirements(game, "attack", creature, pairs)
            found += further_requirements(game, creature, pairs)
    return found


@hook
def further_requirements(
    game: Game, creature: GameObject, pairs: Collection[Pair]
) -> list[Requirement]:
    return []


def _reaches(game: Game, player: Player, defender: Player) -> bool:
    with suppress(Illegal):
        require_reachable(game, player, defender)
        return True
    return False


def _puzzle(game: Game, turn: Turn, declared: Collection[Pair] = ()) -> Puzzle:
    def check(creature: GameObject, attacked: Entity) -> None:
        require_able(game, turn, creature)
        require_reachable(game, creature.controller, defenders.defender_of(game, attacked))
        require_unrestricted(game, creature, attacked)

    everything = (
        (creature, attacked)
        for creature in characteristics.permanents(game, "creature")
        for defender in turn.combat.defenders or order.opponents(game, creature.controller)
        for attacked in defenders.with_permanents(game, defender)
    )
    pairs = restrictions.allowed(game, "attack", everything, check)
    room, limits = {c: 1 for c, _ in pairs}, restrictions.limits(game, "attack", pairs)
    return Puzzle(pairs, room, limits, _requirements(game, turn, [*pairs, *declared]))


@implements("2026-08-07", "508.1f")
def tap_attackers(game: Game, creatures: Collection[GameObject]) -> list[GameEvent]:
    tapped = [creature for creature in creatures if not attacks_untapped(game, creature)]
    return happening.perform(game, tapping.events("tap", tapped, "attack"))


@hook
def attacks_untapped(game: Game, creature: GameObject) -> bool:
    return False


@implements("2026-08-07", "508.8")
def skip_rest_of_combat(game: Game, turn: Turn) -> bool:
    del turn.upcoming[: turn.upcoming.index("end-of-combat")]
    return True


@hook
def require_reachable(game: Game, player: Player, defender: Player) -> None:
    """Any option or variant that keeps this player from attacking that one."""


@implements("2004-draft", "602.3")
@implements("2008-02-01", "602.3")
@implements("2011-09-30", "802.3")
@implements("2026-08-07", "802.3", "508.1b", "506.3", "306.6", "310.5", "310.9b")
def require_attackable(game: Game, turn: Turn, player: Player, attacked: Entity) -> Player:
    defender = defenders.defender_of(game, attacked)
    is_target = isinstance(attacked, Player) or attacked in characteristics.permanents(
        game, "planeswalker", "battle"
    )
    by_type = ["306.6"] * (isinstance(attacked, GameObject) and not game.format_1)
    if by_type and attacked in characteristics.permanents(game, "battle"):
        by_type = ["310.5", "310.9b"]
    game.because(*(("802.3", "508.1b", *by_type) if is_target else ("506.3",)))
    if not is_target or defender not in turn.combat.defenders:
        raise game.illegal("not-defending", subject=attacked)
    require_reachable(game, player, defender)
    return defender
