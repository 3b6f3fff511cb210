"""Whom and what an effect's words refer to."""

from collections.abc import Callable, Sequence

from arbitre.engine.citing.citations import implements, silent_in, unless_silent, where_written
from arbitre.engine.model.cards import Selector
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Entity, Play, Player, Thing
from arbitre.engine.rules import defenders, influence, order


def _creature(entity: Entity) -> bool:
    return isinstance(entity, Thing) and entity.card.type == "creature"


def _yours(play: Play, entity: Entity) -> bool:
    return isinstance(entity, Thing) and entity.controller is play.controller


def _opponent(game: Game, play: Play, entity: Entity) -> bool:
    return entity in order.opponents(game, play.controller)


def _you(game: Game, play: Play) -> list[Player]:
    return [you(game, play)]


GROUPS: dict[str, Callable[[Game, Play, Entity], bool]] = {
    "anything": lambda game, play, entity: True,
    "each-player": lambda game, play, entity: isinstance(entity, Player),
    "each-opponent": _opponent,
    "each-creature": lambda game, play, entity: _creature(entity),
    "other-creatures": lambda game, play, entity: _creature(entity) and entity is not play.source,
    "your-creatures": lambda game, play, entity: _creature(entity) and _yours(play, entity),
    "nontoken-creatures": lambda game, play, entity: (
        isinstance(entity, Thing) and _creature(entity) and not entity.token
    ),
}

NAMED: dict[str, Callable[[Game, Play], Sequence[Entity | None]]] = {
    "you": _you,
    "self": lambda game, play: [play.source],
    "attached": lambda game, play: [play.source and play.source.attached],
    "target": lambda game, play: play.targets[:1],
    "second-target": lambda game, play: play.targets[1:2],
    "targets": lambda game, play: play.targets,
    "that": lambda game, play: [play.that],
    "that-player": lambda game, play: [play.that and player_of(play.that)],
    "active-player": lambda game, play: [active_player(game, play)],
    "attacking-player": lambda game, play: [attacking_player(game, play)],
    "defending-player": lambda game, play: [defenders.defending_player(game, play)],
}


def player_of(entity: Entity) -> Player:
    return entity if isinstance(entity, Player) else entity.controller


@implements("2026-08-07", "109.5")
def you(game: Game, play: Play) -> Player:
    return play.controller


def active_player(game: Game, play: Play) -> Player | None:
    active = order.active_players(game, game.current)
    return one_active_player(game, play, active) if len(active) > 1 else next(iter(active), None)


@unless_silent("which-active-player")
@implements("2011-09-30", "805.9")
@implements("2026-08-07", "805.9")
def one_active_player(game: Game, play: Play, active: list[Player]) -> Player:
    return game.choose(play.controller, "player", active)


def attacking_player(game: Game, play: Play) -> Player | None:
    active = order.active_players(game, game.current)
    if len(active) < 2:
        return next(iter(active), None)
    chosen = game.giants and either_attacking_player(game, play, active)
    return chosen or controller_of_blocked_creature(game, play, active)


@silent_in("2010-06-18", "2017-04-28")
@unless_silent("team-combat")
@implements("2026-08-07", "805.10c")
def controller_of_blocked_creature(game: Game, play: Play, attackers: list[Player]) -> Player:
    blocks = game.current.combat.blocks
    if play.source in blocks:
        return blocks[play.source].controller
    return game.choose(play.controller, "player", attackers)


@silent_in("2005-08-01", "2006-10-01")
@silent_in("2018-04-27", "2026-08-07")
@where_written
@implements("2008-02-01", "606.7a")
@implements("2011-09-30", "810.7b")
def either_attacking_player(game: Game, play: Play, attackers: list[Player]) -> Player:
    return game.choose(play.controller, "player", attackers)


def everything(game: Game) -> list[Entity]:
    return [*order.apnap(game, game.current.player), *game.battlefield()]


def referred_to(game: Game, play: Play, selector: Selector) -> list[Entity]:
    """Whatever the words name, even if it is out of range or gone."""
    if isinstance(selector, str) and selector in GROUPS:
        return [entity for entity in everything(game) if GROUPS[selector](game, play, entity)]
    if isinstance(selector, str) and selector in NAMED:
        return [entity for entity in NAMED[selector](game, play) if entity]
    return [game.find(selector)]


def matches(game: Game, play: Play, selector: Selector, entity: Entity) -> bool:
    if isinstance(selector, str) and selector in GROUPS:
        return GROUPS[selector](game, play, entity)
    return entity in referred_to(game, play, selector)


@implements("2026-08-07", "400.7", "603.7c")
def present(game: Game, play: Play, selector: Selector) -> list[Entity]:
    """What the words name, less any object that has since become a new one."""
    found = (new_object(game, play, e) or e for e in referred_to(game, play, selector))
    return [entity for entity in dict.fromkeys(found) if game.exists(entity)]


@implements("2026-08-07", "400.7e", "400.7j")
def new_object(game: Game, play: Play, entity: Entity) -> Thing | None:
    """What an object became by the move that triggered this, or by the moves that this made."""
    new = None
    while isinstance(entity, Thing) and entity in play.follows and entity.successor:
        entity = new = entity.successor
    return new if new and new.zone not in ("hand", "library") else None


def affected(game: Game, play: Play, selector: Selector) -> list[Entity]:
    return influence.affectable(game, play, present(game, play, selector))


def players(game: Game, play: Play, selector: Selector) -> list[Player]:
    return [entity for entity in affected(game, play, selector) if isinstance(entity, Player)]


def things(game: Game, play: Play, selector: Selector) -> list[Thing]:
    return [entity for entity in affected(game, play, selector) if isinstance(entity, Thing)]


def permanents(game: Game, play: Play, selector: Selector) -> list[Thing]:
    return [thing for thing in things(game, play, selector) if thing.zone == "battlefield"]
