"""Whom and what an effect's words refer to."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from arbitre.engine.citing.citations import implements, silent_in, unless_silent
from arbitre.engine.model.cards import Selector
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Entity, GameObject, Player, StackItem
from arbitre.engine.rules.objects import characteristics, influence, order


def _creature(game: Game, entity: Entity) -> bool:
    return isinstance(entity, GameObject) and characteristics.is_a(game, entity, "creature")


def _yours(item: StackItem, entity: Entity) -> bool:
    return isinstance(entity, GameObject) and entity.controller is item.controller


def _opponent(game: Game, item: StackItem, entity: Entity) -> bool:
    return entity in order.opponents(game, item.controller)


def _you(game: Game, item: StackItem) -> list[Player]:
    return [you(game, item)]


GROUPS: dict[str, Callable[[Game, StackItem, Entity], bool]] = {
    "anything": lambda game, item, entity: True,
    "each-player": lambda game, item, entity: isinstance(entity, Player),
    "each-opponent": _opponent,
    "each-creature": lambda game, item, entity: _creature(game, entity),
    "other-creatures": lambda game, item, entity: (
        _creature(game, entity) and entity is not item.source
    ),
    "your-creatures": lambda game, item, entity: _creature(game, entity) and _yours(item, entity),
    "nontoken-creatures": lambda game, item, entity: (
        isinstance(entity, GameObject) and _creature(game, entity) and not entity.token
    ),
}


NAMED: dict[str, Callable[[Game, StackItem], Sequence[Entity | None]]] = {
    "you": _you,
    "self": lambda game, item: [item.source],
    "attached": lambda game, item: [item.source and item.source.attached],
    "target": lambda game, item: item.targets[:1],
    "second-target": lambda game, item: item.targets[1:2],
    "targets": lambda game, item: item.targets,
    "that": lambda game, item: [item.that],
    "that-player": lambda game, item: [item.that and player_of(item.that)],
    "active-player": lambda game, item: [active_player(game, item)],
    "attacking-player": lambda game, item: [attacking_player(game, item)],
    "defending-player": lambda game, item: [defending_player(game, item)],
}


def player_of(entity: Entity) -> Player:
    return entity if isinstance(entity, Player) else entity.controller


@implements("2026-08-07", "109.5")
def you(game: Game, item: StackItem) -> Player:
    return item.controller


def active_player(game: Game, item: StackItem) -> Player | None:
    active = order.active_players(game, game.current)
    return one_active_player(game, item, active) if len(active) > 1 else next(iter(active), None)


@unless_silent("which-active-player")
@implements("2011-09-30", "805.9")
@implements("2026-08-07", "805.9")
def one_active_player(game: Game, item: StackItem, active: list[Player]) -> Player:
    return game.choose(item.controller, "player", active)


def attacking_player(game: Game, item: StackItem) -> Player | None:
    active = order.active_players(game, game.current)
    if len(active) < 2:
        return next(iter(active), None)
    return one_attacking_player(game, item, active)


@hook
def one_attacking_player(game: Game, item: StackItem, attackers: list[Player]) -> Player:
    return controller_of_blocked_creature(game, item, attackers)


@hook
def defending_player(game: Game, item: StackItem) -> Player | None:
    """There is none outside combat."""
    return None


@silent_in("2010-06-18", "2017-04-28")
@unless_silent("team-combat")
@implements("2026-08-07", "805.10c")
def controller_of_blocked_creature(game: Game, item: StackItem, attackers: list[Player]) -> Player:
    blocks = game.current.combat.blocks
    if item.source in blocks:
        return blocks[item.source].controller
    return game.choose(item.controller, "player", attackers)


def everything(game: Game) -> list[Entity]:
    return [*order.apnap(game, game.current.player), *game.battlefield()]


def referred_to(game: Game, item: StackItem, selector: Selector) -> list[Entity]:
    """Whatever the words name, even if it is out of range or gone."""
    if isinstance(selector, str) and selector in GROUPS:
        return [entity for entity in everything(game) if GROUPS[selector](game, item, entity)]
    if isinstance(selector, str) and selector in NAMED:
        return [entity for entity in NAMED[selector](game, item) if entity]
    return [game.find(selector)]


def objects_in_question(game: Game, item: StackItem, selector: Selector) -> list[GameObject]:
    """Those that the words may mean, found without putting a choice of player to anyone."""
    if selector in GROUPS:
        return game.battlefield()
    if selector not in ("self", "attached") and selector not in game.labels:
        return []
    return [obj for obj in referred_to(game, item, selector) if isinstance(obj, GameObject)]


def matches(game: Game, item: StackItem, selector: Selector, entity: Entity) -> bool:
    if isinstance(selector, str) and selector in GROUPS:
        return GROUPS[selector](game, item, entity)
    return entity in referred_to(game, item, selector)


@implements("2026-08-07", "400.7", "603.7c")
def present(game: Game, item: StackItem, selector: Selector) -> list[Entity]:
    """What the words name, less any object that has since become a new one."""
    found = (new_object(game, item, e) or e for e in referred_to(game, item, selector))
    return [entity for entity in dict.fromkeys(found) if game.exists(entity)]


@implements("2026-08-07", "400.7e", "400.7j")
def new_object(game: Game, item: StackItem, entity: Entity) -> GameObject | None:
    """What an object became by the move that triggered this, or by the moves that this made."""
    new = None
    while isinstance(entity, GameObject) and entity in item.follows and entity.successor:
        entity = new = entity.successor
    return new if new and new.zone not in ("hand", "library") else None


def affected(game: Game, item: StackItem, selector: Selector) -> list[Entity]:
    return influence.affectable(game, item, present(game, item, selector))


def players(game: Game, item: StackItem, selector: Selector) -> list[Player]:
    return [entity for entity in affected(game, item, selector) if isinstance(entity, Player)]


def objects(game: Game, item: StackItem, selector: Selector) -> list[GameObject]:
    return [entity for entity in affected(game, item, selector) if isinstance(entity, GameObject)]


def permanents(game: Game, item: StackItem, selector: Selector) -> list[GameObject]:
    return [obj for obj in objects(game, item, selector) if obj.zone == "battlefield"]
