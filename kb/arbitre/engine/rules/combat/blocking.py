"""Declaring blockers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Combat, GameObject, Player, Turn
from arbitre.engine.rules.combat import combat_triggers, declarations, removal, restrictions
from arbitre.engine.rules.combat.declarations import Limit, Pair, Puzzle
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import characteristics, order, summoning_sickness
from arbitre.engine.rules.turn import steps

Blocks = dict[GameObject, tuple[GameObject, ...]]


def pairs_in(blocks: Blocks) -> list[tuple[GameObject, GameObject]]:
    return [(blocker, attacker) for blocker in blocks for attacker in blocks[blocker]]


@steps.ACTIONS.add("declare-blockers")
@implements("2026-08-07", "509.1")
def declare(game: Game, turn: Turn) -> Blocks:
    combat = turn.combat
    for blocker, attacker in pairs_in(combat.planned_blocks):
        require_able(game, combat, blocker, attacker)
    each_defender_in_turn(game, turn)
    once_declared(game, combat)
    combat_triggers.on_blocks(game, combat_triggers.block_events(combat))
    return combat.blocks


@hook
def once_declared(game: Game, combat: Combat) -> None:
    """Any ability that bears on the blocks as a whole."""


@implements("2026-08-07", "509.1a")
def require_able(
    game: Game, combat: Combat, blocker: GameObject, attacker: GameObject
) -> GameObject:
    attacking_now = attacker in combat.attacks and attacker not in combat.removed
    defending = blocker.controller in combat.defenders and removal.can_fight(game, blocker)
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
        blocks = own_blocks(game, turn, player)
        if blocks or (player in turn.combat.defenders and not game.format_1):
            block_with(game, turn, checked(game, turn, [player], blocks))


def checked(game: Game, turn: Turn, players: list[Player], blocks: Blocks) -> Blocks:
    """The blocks of those who declare together."""
    if not game.format_1 and "block" not in turn.combat.stated:
        blocks = block_as_required(game, turn, players)
    check_restrictions(game, turn, blocks)
    check_requirements(game, turn, players, blocks)
    restrictions.pay_costs(game, "block", pairs_in(blocks))
    return {c: blocks[c] for c in blocks if game.exists(c) and c.controller in players}


def block_with(game: Game, turn: Turn, blocks: Blocks) -> None:
    for blocker, attacker in pairs_in(blocks):
        game.say("blocks", subject=blocker, other=attacker)
    for blocker in (each for each in blocks if each.summoning_sick):
        game.explain_under(summoning_sickness.require_settled, "blocks-though-new", subject=blocker)
    become_blocked(game, turn.combat, blocks)


@implements("2004-draft", "602.4b")
@implements("2008-02-01", "602.4b")
@implements("2011-09-30", "802.4b")
@implements("2026-08-07", "802.4b")
def own_blocks(game: Game, turn: Turn, player: Player) -> Blocks:
    """One player's blocks, which are judged apart from anyone else's."""
    blocks = {b: a for b, a in turn.combat.planned_blocks.items() if b.controller is player}
    for blocker, attacker in pairs_in(blocks):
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
def become_blocked(game: Game, combat: Combat, blocks: Blocks) -> list[GameObject]:
    for blocker in blocks:
        combat.readmit(blocker)
    combat.blocks = combat.blocks | blocks
    combat.blocked = list(dict.fromkeys([*combat.blocked, *(a for _, a in pairs_in(blocks))]))
    return combat.blocked


@implements("2026-08-07", "509.1b")
def check_restrictions(game: Game, turn: Turn, blocks: Blocks) -> None:
    pairs = pairs_in(blocks)
    declarations.enforce(restrictions.limits(game, "block", pairs), frozenset(pairs))
    for blocker, attacker in pairs:
        require_room(game, blocker, len(blocks[blocker]))
        require_unrestricted(game, turn, blocker, attacker)
        declarations.enforce(_limits_on(game, attacker, pairs), frozenset(pairs))


@implements("2026-08-07", "509.1a")
def require_room(game: Game, blocker: GameObject, count: int) -> None:
    if count > (most := room(game, blocker)):
        raise game.illegal("blocks-too-many", subject=blocker, amount=most)


def require_unrestricted(game: Game, turn: Turn, blocker: GameObject, attacker: GameObject) -> None:
    bans = restrictions.between(game, "restrict", "block", blocker, attacker)
    for ban in bans + restrictions.between(game, "restrict", "be-blocked", attacker, blocker):
        raise game.illegal("block-forbidden", subject=blocker, other=attacker, source=ban.origin)
    check_evasion(game, turn, blocker, attacker)


@hook
def check_evasion(game: Game, turn: Turn, blocker: GameObject, attacker: GameObject) -> None:
    """Any keyword that forbids this block."""


def room(game: Game, blocker: GameObject) -> int:
    """How many attackers it can block."""
    more = restrictions.on(game, "permit", "block-more", blocker)
    return 1 + sum(restrictions.amount_of(game, effect) for effect in more)


def _limits_on(game: Game, attacker: GameObject, pairs: Sequence[Pair]) -> list[Limit]:
    """Those on how many creatures block it."""
    own, found = restrictions.pairs_of(pairs, attacker, 1), list[Limit]()
    for effect in restrictions.on(game, "not_alone", "be-blocked", attacker):
        least = restrictions.amount_of(game, effect)
        refusal = game.illegal("too-few-blockers", subject=attacker, amount=least)
        found.append(Limit(own, own, refusal, least))
    for effect in restrictions.on(game, "at_most", "be-blocked", attacker):
        most = restrictions.amount_of(game, effect)
        refusal = game.illegal("too-many-blockers", subject=attacker, amount=most)
        found.append(Limit(own, own, refusal, most=most))
    add_limits(game, attacker, own, found)
    return found


@hook
def add_limits(
    game: Game, attacker: GameObject, own: declarations.Pairs, limits: list[Limit]
) -> None:
    """Any that a keyword sets."""


@implements("2026-08-07", "509.1c")
def check_requirements(game: Game, turn: Turn, players: list[Player], blocks: Blocks) -> None:
    declared = frozenset(pairs_in(blocks))
    if game.format_1 or not continuous.in_force(game, "require"):
        return
    if creature := declarations.neglected(game, _puzzle(game, turn, players, declared), declared):
        raise game.illegal("block-required", subject=creature)


@implements("2026-08-07", "509.1c")
def block_as_required(game: Game, turn: Turn, players: list[Player]) -> Blocks:
    if not continuous.in_force(game, "require"):
        return {}
    pairs = declarations.forced(game, _puzzle(game, turn, players), "blocked")
    blocks = {b: tuple(a for a in turn.combat.attacks if (b, a) in pairs) for b, _ in pairs}
    if blocks:
        game.explain("block-made", subjects=blocks)
    return blocks


def _puzzle(game: Game, turn: Turn, players: list[Player], declared: Iterable[Pair] = ()) -> Puzzle:
    combat = turn.combat
    attackers = [c for c in combat.fighting(combat.attacks) if combat.facing[c] in players]
    own = [c for c in characteristics.permanents(game, "creature") if c.controller in players]

    def check(blocker: GameObject, attacker: GameObject) -> None:
        require_unrestricted(game, turn, require_able(game, combat, blocker, attacker), attacker)

    pairs = restrictions.allowed(game, "block", ((b, a) for b in own for a in attackers), check)
    limits, counted = restrictions.limits(game, "block", pairs), [*pairs, *declared]
    wanted = [r for b in own for r in restrictions.requirements(game, "block", b, counted)]
    for attacker in attackers:
        limits += _limits_on(game, attacker, pairs)
        wanted += restrictions.requirements(game, "be-blocked", attacker, counted, 1)
    return Puzzle(pairs, {blocker: room(game, blocker) for blocker in own}, limits, wanted)
