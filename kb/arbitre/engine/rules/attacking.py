"""Declaring attackers."""

from contextlib import suppress

from arbitre.engine.citing.citations import implements
from arbitre.engine.citing.events import Illegal
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Entity, GameObject, Player, Turn
from arbitre.engine.rules import attack_options, continuous, defenders, order, triggers


@implements("2026-08-07", "508.1", "508.1k")
def declare(game: Game, turn: Turn) -> None:
    combat = turn.combat
    defenders.name_defenders(game, turn)
    planned = combat.planned_attacks
    if game.options.get("shared-turns") and planned:
        check_combined_attack(game, turn, planned)
    else:
        check_attack(game, turn, planned)
    combat.attacks = planned
    combat.facing = {c: defenders.defender_of(game, whom) for c, whom in planned.items()}
    for creature, attacked in planned.items():
        game.say("attacks", subject=creature, other=attacked)
        creature.controller.last_attackers += 1
        tap_attacker(game, creature)
        triggers.signal(game, "attacks", creature)
    if not planned:
        skip_rest_of_combat(game, turn)


@implements("2008-02-01", "606.7b")
@implements("2011-09-30", "810.7c")
@implements("2026-08-07", "805.10b")
def check_combined_attack(game: Game, turn: Turn, attacks: dict[GameObject, Entity]) -> bool:
    check_attack(game, turn, attacks)
    return True


def check_attack(game: Game, turn: Turn, attacks: dict[GameObject, Entity]) -> None:
    for creature, attacked in attacks.items():
        require_able(game, turn, creature)
        attack_options.require_attackable(game, turn, creature.controller, attacked)
    check_restrictions(game, turn, attacks)
    check_requirements(game, turn, attacks)
    if band := turn.combat.band:
        require_banding(game, band)
        band_attacks_together(game, [attacks[creature] for creature in band], band)


@implements("2026-08-07", "508.1a", "506.3")
def require_able(game: Game, turn: Turn, creature: GameObject) -> GameObject:
    own = creature.controller in order.active_players(game, turn)
    game.because("508.1a" if creature.card.type == "creature" else "506.3")
    if not own or creature not in game.battlefield("creature"):
        raise game.illegal("cannot-attack", subject=creature)
    if creature.tapped:
        raise game.illegal("tapped", subject=creature)
    require_settled(game, creature)
    refuse_defender(game, creature)
    return creature


@implements("2026-08-07", "302.6")
def require_settled(game: Game, creature: GameObject) -> None:
    if creature.summoning_sick and not has_haste(game, creature):
        raise game.illegal("summoning-sick", subject=creature)


@implements("2026-08-07", "702.10b", "702.10c")
def has_haste(game: Game, creature: GameObject) -> bool:
    return continuous.has(game, creature, "haste")


@implements("2026-08-07", "702.3b")
def refuse_defender(game: Game, creature: GameObject) -> None:
    if continuous.has(game, creature, "defender"):
        raise game.illegal("cannot-attack", subject=creature)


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
    creatures = game.battlefield("creature")
    for creature in creatures:
        if creature not in attacks and continuous.has(game, creature, "must-attack"):
            able = [other for other in creatures if _could_attack(game, turn, other)]
            if creature in able and (able[1:] or not continuous.has(game, creature, "not-alone")):
                raise game.illegal("must-attack", subject=creature)


def _could_attack(game: Game, turn: Turn, creature: GameObject) -> bool:
    for defender in turn.combat.defenders or order.opponents(game, creature.controller):
        with suppress(Illegal):
            require_able(game, turn, creature)
            attack_options.require_reachable(game, creature.controller, defender)
            others = game.battlefield("planeswalker", "battle")
            guarded = [defenders.defender_of(game, other) for other in others]
            if defender in guarded or not _is_shielded(game, defender):
                return True
    return False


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


@implements("2026-08-07", "508.1f")
def tap_attacker(game: Game, creature: GameObject) -> bool:
    creature.tapped = not has_vigilance(game, creature)
    return creature.tapped


@implements("2026-08-07", "702.20b")
def has_vigilance(game: Game, creature: GameObject) -> bool:
    return continuous.has(game, creature, "vigilance")


@implements("2026-08-07", "508.8")
def skip_rest_of_combat(game: Game, turn: Turn) -> bool:
    turn.upcoming = [s for s in turn.upcoming if s not in ("declare-blockers", "combat-damage")]
    return True
