"""Declaring blockers."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Combat, GameEvent, GameObject, Player, Turn
from arbitre.engine.rules.events import happening
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import characteristics, order
from arbitre.engine.rules.turn import steps


@steps.action_of("declare-blockers")
@implements("2026-08-07", "509.1")
def declare(game: Game, turn: Turn) -> dict[GameObject, GameObject]:
    combat = turn.combat
    for blocker in combat.planned_blocks:
        require_able(game, combat, blocker)
    each_defender_in_turn(game, turn)
    once_declared(game, combat)
    events = [GameEvent("blocked", attacker, attacker.controller) for attacker in combat.blocked]
    for blocker, attacker in combat.blocks.items():
        events.append(GameEvent("block", blocker, blocker.controller, other=attacker))
        events.append(GameEvent("blocked-by", attacker, attacker.controller, other=blocker))
    happening.perform(game, events)
    return combat.blocks


@hook
def once_declared(game: Game, combat: Combat) -> None:
    """Any ability that bears on the blocks as a whole."""


@implements("2026-08-07", "509.1a")
def require_able(game: Game, combat: Combat, blocker: GameObject) -> GameObject:
    attacker = combat.planned_blocks[blocker]
    attacking_now = attacker in combat.attacks and attacker not in combat.removed
    defending = blocker.controller in combat.defenders and blocker in characteristics.permanents(
        game, "creature"
    )
    if not (attacking_now and defending) or blocker.tapped:
        raise game.illegal("cannot-block", subject=blocker, other=attacker)
    return blocker


@hook
@implements("2004-draft", "602.4")
@implements("2008-02-01", "602.4")
@implements("2011-09-30", "802.4")
@implements("2026-08-07", "802.4")
def each_defender_in_turn(game: Game, turn: Turn) -> None:
    for player in order.apnap(game, turn.player):
        if blocks := own_blocks(game, turn, player):
            check_restrictions(game, turn, blocks)
            for blocker, attacker in blocks.items():
                game.say("blocks", subject=blocker, other=attacker)
            become_blocked(game, turn.combat, blocks)


@implements("2004-draft", "602.4b")
@implements("2008-02-01", "602.4b")
@implements("2011-09-30", "802.4b")
@implements("2026-08-07", "802.4b")
def own_blocks(game: Game, turn: Turn, player: Player) -> dict[GameObject, GameObject]:
    """One player's blocks, which are judged apart from anyone else's."""
    blocks = {b: a for b, a in turn.combat.planned_blocks.items() if b.controller is player}
    for blocker, attacker in blocks.items():
        require_attacking_me(game, turn, blocker, attacker)
    return blocks


@implements("2004-draft", "602.4a")
@implements("2008-02-01", "602.4a")
@implements("2011-09-30", "802.4a")
@implements("2026-08-07", "802.4a")
def require_attacking_me(game: Game, turn: Turn, blocker: GameObject, attacker: GameObject) -> None:
    if turn.combat.facing[attacker] is not blocker.controller:
        raise game.illegal("not-attacking-you", subject=blocker, other=attacker)


@implements("2026-08-07", "509.1g", "509.1h")
def become_blocked(
    game: Game, combat: Combat, blocks: dict[GameObject, GameObject]
) -> list[GameObject]:
    combat.blocks.update(blocks)
    combat.blocked = list(dict.fromkeys(combat.blocks.values()))
    return combat.blocked


@implements("2026-08-07", "509.1b")
def check_restrictions(game: Game, turn: Turn, blocks: dict[GameObject, GameObject]) -> None:
    for blocker in blocks:
        if len(blocks) == 1 and continuous.has(game, blocker, "not-alone"):
            raise game.illegal("not-alone", subject=blocker)
        check_evasion(game, turn, blocker, blocks)


@hook
def check_evasion(
    game: Game, turn: Turn, blocker: GameObject, blocks: dict[GameObject, GameObject]
) -> None:
    """Any ability of the attacker that forbids this one of the blocks."""
