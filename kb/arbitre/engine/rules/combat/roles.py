"""What a filter can ask about a creature's part in combat."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Quality, Related
from arbitre.engine.model.state import Entity, GameObject, StackItem
from arbitre.engine.rules.combat import defenders
from arbitre.engine.rules.objects import selectors
from arbitre.engine.rules.objects.qualities import named, of_objects
from arbitre.engine.rules.objects.selectors import RELATIONS, Found

AFTER_BLOCKS = ("declare-blockers", "combat-damage", "end-of-combat")


def fights(game: Game, obj: GameObject) -> bool:
    """One that has left the battlefield is asked about as it last was."""
    return obj not in game.current.combat.removed or obj.successor is not None


@of_objects("blocked")
def is_blocked(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    return obj in game.current.combat.blocked and fights(game, obj)


@of_objects("unblocked")
def is_unblocked(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    combat = game.current.combat
    is_free = obj in combat.attacks and obj not in combat.blocked
    return is_free and fights(game, obj) and game.current.step in AFTER_BLOCKS


@of_objects("attacks")
def is_attacking_it(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    combat = game.current.combat
    attacked = combat.attacks.get(obj)
    is_still = attacked not in (*combat.removed, *combat.unattacked) and fights(game, obj)
    return is_still and named(game, item, quality, attacked)


@of_objects("blocks")
def is_blocking_it(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    attackers = game.current.combat.blocks.get(obj, ()) if fights(game, obj) else ()
    return any(fights(game, each) and named(game, item, quality, each) for each in attackers)


@of_objects("blocked-by")
def is_blocked_by_it(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    blockers = (b for b, attackers in game.current.combat.blocks.items() if obj in attackers)
    return fights(game, obj) and any(
        fights(game, each) and named(game, item, quality, each) for each in blockers
    )


@of_objects("alone")
@implements("2026-08-07", "506.5")
def is_alone(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    """Asked as the declaration is made, this is whether it attacks or blocks alone."""
    combat = game.current.combat
    return combat.fighting(combat.blocks if quality.word == "block" else combat.attacks) == [obj]


@of_objects("declared")
def was_declared(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    """Whether it attacked, or blocked, this turn."""
    return any(event.kind == quality.word and event.subject is obj for event in game.history)


@RELATIONS.add("attacked-by")
def attacked_by(game: Game, item: StackItem, related: Related) -> Found:
    return [game.current.combat.attacks.get(c) for c in selectors.any_of(game, item, related.of)]


@RELATIONS.add("defender")
def defender_of(game: Game, item: StackItem, related: Related) -> Found:
    """The defending player, for what is attacked or for a blocker."""
    return [defenders.defender_of(game, e) for e in selectors.referred_to(game, item, related.of)]


@RELATIONS.add("players-attacked")
@implements("2026-08-07", "508.6")
def players_attacked(game: Game, item: StackItem, related: Related) -> list[Entity]:
    """Those against whom these players declared an attacker in this combat."""
    players, combat = selectors.referred_to(game, item, related.of), game.current.combat
    return [
        whom
        for player, whom in combat.declared
        if player in players and not isinstance(whom, GameObject)
    ]
