"""Effects that give a creature a part in combat for which it was not declared."""

from __future__ import annotations

from typing import TypeVar

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import Entity, GameEvent, GameObject, StackItem
from arbitre.engine.rules.combat import combat_triggers, defenders, removal, roles
from arbitre.engine.rules.events import zones
from arbitre.engine.rules.objects import characteristics, influence, order, selectors
from arbitre.engine.rules.stack import effects
from arbitre.engine.rules.turn import steps

Foe = TypeVar("Foe", bound=Entity)


@ahead_of(zones.as_it_arrives)
def join(game: Game, new: GameObject, arrival: GameEvent) -> None:
    """`to` says what it attacks or blocks, if the effect does."""
    effect, item = arrival.instruction, arrival.item
    for word, enter in (("attacking", enter_attacking), ("blocking", enter_blocking)):
        if effect and item and word in effect.words and not is_unfit(game, new):
            enter(game, item, effect, new)


@implements("2026-08-07", "506.3a", "506.3f")
def is_unfit(game: Game, new: GameObject) -> bool:
    game.because("506.3f" if characteristics.is_a(game, new, "creature") else "506.3a")
    if unfit := not removal.can_fight(game, new):
        game.explain("stays-out-of-combat", subject=new)
    return unfit


def _attackable(game: Game, creature: GameObject) -> list[Entity]:
    turn, player = game.current, creature.controller
    if not turn.combat.defenders:
        turn.combat.defenders = defenders.who_defends(game, turn, order.opponents(game, player))
    return [
        each
        for defender in turn.combat.defenders
        if defender.in_game and influence.reaches(game, player, defender)
        for each in defenders.with_permanents(game, defender)
        if influence.reaches(game, player, each)
    ]


def _named(game: Game, item: StackItem, effect: Effect, options: list[Foe]) -> list[Foe]:
    to = effect.to
    return [each for each in options if to is None or selectors.matches(game, item, to, each)]


def _attack(game: Game, creature: GameObject, attacked: Entity) -> None:
    turn, combat = game.current, game.current.combat
    if turn.step == "declare-attackers" and not combat.attacks:
        turn.upcoming = ["declare-blockers", "combat-damage", *turn.upcoming]
    combat.readmit(creature)
    combat.attacks = combat.attacks | {creature: attacked}
    combat.facing = combat.facing | {creature: defenders.defender_of(game, attacked)}
    game.explain("is-attacking", subject=creature, other=attacked)


@implements("2026-08-07", "508.4", "508.4a", "508.4c", "508.4d", "506.3b", "506.3c", "506.3d")
def enter_attacking(game: Game, item: StackItem, effect: Effect, new: GameObject) -> None:
    """No restriction is checked, and there is no event of attacking."""
    turn, options = game.current, list[Entity]()
    game.because("506.3b")
    if turn.step in steps.COMBAT_STEPS and new.controller in order.active_players(game, turn):
        game.because("506.3c", "508.4a")
        options = _attackable(game, new)
    if not (options := _named(game, item, effect, options)):
        game.explain("stays-out-of-combat", subject=new)
        return
    game.because("508.4", "508.4c", *("508.4d", "506.3d") * (turn.step in roles.AFTER_BLOCKS))
    _attack(game, new, game.choose(new.controller, "attacked", options))


@effects.VERBS.add("attack")
@implements("2026-08-07", "508.4", "508.4b", "508.4c")
def stated_to_attack(game: Game, item: StackItem, effect: Effect) -> None:
    turn = game.current
    for creature in selectors.permanents(game, item, effect.subject):
        is_active = creature.controller in order.active_players(game, turn)
        is_able = not is_a_battle(game, creature) and removal.can_fight(game, creature)
        if is_able and is_active and turn.step in steps.COMBAT_STEPS:
            options = _named(game, item, effect, _attackable(game, creature))
            game.because(*(("508.4", "508.4c") if options else ("508.4b",)))
            if options:
                _attack(game, creature, game.choose(creature.controller, "attacked", options))
            else:
                game.explain("does-not-attack", subject=creature)


@implements("2026-08-07", "509.4", "509.4a", "509.4b", "506.3e")
def enter_blocking(game: Game, item: StackItem, effect: Effect, new: GameObject) -> None:
    """No restriction is checked, and there is no event of blocking."""
    options = _named(game, item, effect, _blockable(game, new))
    if not options:
        game.because("509.4a", "506.3e")
        game.explain("stays-out-of-combat", subject=new)
        return
    game.because("509.4", "509.4b")
    attackers = _start_blocking(game, new, game.choose(new.controller, "blocked", options))
    _block(game, attackers, [combat_triggers.blocked_by(each, new) for each in attackers])


def _blockable(game: Game, blocker: GameObject) -> list[GameObject]:
    combat, side = game.current.combat, defenders.facing(game, blocker.controller)
    return [each for each in combat.fighting(combat.attacks) if combat.facing[each] in side]


def _start_blocking(game: Game, blocker: GameObject, attacker: GameObject) -> list[GameObject]:
    """Those that it was not blocking already."""
    combat = game.current.combat
    combat.readmit(blocker)
    before = combat.blocks.get(blocker, ())
    attackers = [each for each in combat.band_of(attacker) if each not in before]
    combat.blocks = combat.blocks | {blocker: (*before, *attackers)}
    if attackers:
        game.explain("is-blocking", subject=blocker, subjects=attackers)
    return attackers


@implements("2026-08-07", "506.3g")
def is_a_battle(game: Game, permanent: GameObject) -> bool:
    if found := characteristics.is_a(game, permanent, "battle"):
        game.explain("battle-does-not-fight", subject=permanent)
    return found


@effects.VERBS.add("block")
def made_to_block(game: Game, item: StackItem, effect: Effect) -> None:
    combat = game.current.combat
    for blocker in selectors.permanents(game, item, effect.subject):
        is_able = not is_a_battle(game, blocker) and characteristics.is_a(game, blocker, "creature")
        if is_able and (options := _blockable(game, blocker)):
            tags = ("again",) * (blocker in combat.fighting(combat.blocks))
            attackers = _start_blocking(
                game, blocker, game.choose(item.controller, "blocked", options)
            )
            events = [combat_triggers.blocked_by(each, blocker) for each in attackers]
            events += [
                GameEvent("block", blocker, blocker.controller, other=a, tags=tags)
                for a in attackers
            ]
            _block(game, attackers, events)


@effects.VERBS.add("become_blocked")
@implements("2026-08-07", "702.22i")
def become_blocked(game: Game, item: StackItem, effect: Effect) -> None:
    combat = game.current.combat
    for attacker in combat.fighting(selectors.permanents(game, item, effect.subject)):
        if attacker in combat.attacks:
            if (band := combat.band_of(attacker))[1:]:
                game.explain("band-becomes-blocked", subjects=band)
            _block(game, band, [])


def _block(game: Game, attackers: list[GameObject], events: list[GameEvent]) -> None:
    combat = game.current.combat
    newly = [each for each in attackers if each not in combat.blocked]
    combat.blocked = [*combat.blocked, *newly]
    combat_triggers.on_blocks(game, events + [GameEvent("blocked", c, c.controller) for c in newly])


@effects.VERBS.add("reselect")
@implements("2026-08-07", "508.7a", "508.7b", "508.7c", "508.7d", "508.7e")
def reselect(game: Game, item: StackItem, effect: Effect) -> None:
    """It goes on attacking, with no new event and no restriction, on any defending side."""
    combat = game.current.combat
    has_one_defender = order.is_multiplayer(game) and game.options.get("attack") != "multiple"
    options = ["508.7d"] * has_one_defender + ["508.7e"] * (item.controller.range is not None)
    game.because("508.7a", "508.7b", "508.7c", *options)
    for creature in combat.fighting(selectors.permanents(game, item, effect.subject)):
        if creature in combat.attacks and (sides := _attackable(game, creature)):
            _attack(game, creature, game.choose(item.controller, "attacked", sides))
