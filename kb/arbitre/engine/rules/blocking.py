"""Declaring blockers."""

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.citing.events import ScenarioError
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Combat, GameObject, Player, Turn
from arbitre.engine.rules import continuous, defenders, order, triggers


@implements("2026-08-07", "509.1")
def declare(game: Game, turn: Turn) -> dict[GameObject, GameObject]:
    combat = turn.combat
    for blocker in combat.planned_blocks:
        require_able(game, combat, blocker)
    if game.options.get("shared-turns"):
        team_blocks_together(game, turn)
    else:
        each_defender_in_turn(game, turn)
    _refuse_banding(game, combat)
    for attacker in combat.blocked:
        triggers.signal(game, "blocked", attacker)
    for blocker, attacker in combat.blocks.items():
        triggers.signal(game, "blocks", blocker)
        triggers.signal(game, "blocked-by-creature", attacker, blocker)
    return combat.blocks


def _refuse_banding(game: Game, combat: Combat) -> None:
    """Playing on would divide the damage as if nothing had banding."""
    for blocker, attacker in combat.blocks.items():
        shared = list(combat.blocks.values()).count(attacker) > 1
        if attacker in combat.band or (shared and continuous.has(game, blocker, "banding")):
            raise ScenarioError("banding is not modelled once blockers are declared; leave it out")


@implements("2026-08-07", "509.1a")
def require_able(game: Game, combat: Combat, blocker: GameObject) -> GameObject:
    attacker = combat.planned_blocks[blocker]
    attacking_now = attacker in combat.attacks and attacker not in combat.removed
    defending = blocker.controller in combat.defenders and blocker in game.battlefield("creature")
    if not (attacking_now and defending) or blocker.tapped:
        raise game.illegal("cannot-block", subject=blocker, other=attacker)
    return blocker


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


@implements("2008-02-01", "606.7c")
@implements("2011-09-30", "810.7d")
@implements("2026-08-07", "805.10d")
def team_blocks_together(game: Game, turn: Turn) -> None:
    blocks = turn.combat.planned_blocks
    check_restrictions(game, turn, blocks)
    for blocker, attacker in blocks.items():
        if turn.combat.facing[attacker].team != blocker.controller.team:
            raise game.illegal("not-attacking-you", subject=blocker, other=attacker)
        game.say("blocks", subject=blocker, other=attacker)
    become_blocked(game, turn.combat, blocks)


@implements("2026-08-07", "509.1g", "509.1h")
def become_blocked(
    game: Game, combat: Combat, blocks: dict[GameObject, GameObject]
) -> list[GameObject]:
    combat.blocks.update(blocks)
    combat.blocked = list(dict.fromkeys(combat.blocks.values()))
    return combat.blocked


@implements("2026-08-07", "509.1b")
def check_restrictions(game: Game, turn: Turn, blocks: dict[GameObject, GameObject]) -> None:
    for blocker, attacker in blocks.items():
        if len(blocks) == 1 and continuous.has(game, blocker, "not-alone"):
            raise game.illegal("not-alone", subject=blocker)
        flying(game, blocker, attacker)
        landwalk(game, turn, attacker)
        if continuous.has(game, attacker, "menace"):
            menace(game, attacker, list(blocks.values()).count(attacker))


@implements("2026-08-07", "702.9b", "702.17b")
def flying(game: Game, blocker: GameObject, attacker: GameObject) -> None:
    if not continuous.has(game, attacker, "flying"):
        return
    reaches = continuous.has(game, blocker, "reach")
    game.because("702.17b" if reaches else "702.9b")
    if not reaches and not continuous.has(game, blocker, "flying"):
        raise game.illegal("evades", subject=attacker, keyword="flying")


@implements("2026-08-07", "702.14c")
def landwalk(game: Game, turn: Turn, attacker: GameObject) -> None:
    facing = defenders.facing(game, turn.combat.facing[attacker])
    for land in game.battlefield("land"):
        if land.controller in facing and continuous.has(
            game, attacker, f"{land.card.subtype.lower()}walk"
        ):
            raise game.illegal("evades", subject=attacker, keyword="landwalk")


@unless_silent("no-such-keyword")
@implements("2026-08-07", "702.111b")
def menace(game: Game, attacker: GameObject, blockers: int) -> None:
    if blockers < 2:
        raise game.illegal("evades", subject=attacker, keyword="menace")
