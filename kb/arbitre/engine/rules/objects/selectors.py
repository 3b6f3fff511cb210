"""Whom and what an effect's words refer to."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence

from arbitre.engine.citing.citations import implements, silent_in, unless_silent
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import Registry, hook
from arbitre.engine.model.phrases import (
    Filter,
    Label,
    Pick,
    Quality,
    Related,
    Result,
    Selector,
    Several,
)
from arbitre.engine.model.state import Entity, GameEvent, GameObject, Player, StackItem
from arbitre.engine.rules.objects import hands, influence, order


@implements("2026-08-07", "109.5")
def you(game: Game, item: StackItem) -> Player:
    return item.controller


Found = Sequence[Entity | None]
_CARD = Quality("token", negated=True)
QUALITIES: Registry[Callable[[Game, StackItem, Quality, Entity], object]] = Registry()
RELATIONS: Registry[Callable[[Game, StackItem, Related], Found]] = Registry()
NAMED: Registry[Callable[[Game, StackItem], Found]] = Registry(
    {
        "you": lambda game, item: [you(game, item)],
        "self": lambda game, item: [item.source],
        "each": lambda game, item: [item.each],
        "affected": lambda game, item: [item.affected],
        "that": lambda game, item: list(dict.fromkeys(e.subject for e in item.events)),
        "that-player": lambda game, item: list(dict.fromkeys(e.player for e in item.events)),
        "that-source": lambda game, item: list(dict.fromkeys(e.source for e in item.events)),
        "that-other": lambda game, item: list(dict.fromkeys(e.other for e in item.events)),
        "active-player": lambda game, item: [active_player(game, item)],
        "active-players": lambda game, item: order.active_players(game, game.current),
        "attacking-player": lambda game, item: [attacking_player(game, item)],
        "defending-player": lambda game, item: [defending_player(game, item)],
    }
)


def player_of(entity: Entity) -> Player:
    return entity if isinstance(entity, Player) else entity.controller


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
    blocked = [each.controller for one in spoken_of(game, item, blocks) for each in blocks[one]]
    return one_of(game, item, blocked, attackers)


def spoken_of(game: Game, item: StackItem, fighters: Collection[GameObject]) -> list[GameObject]:
    """The one of these that it is being applied to, or else its source, its cause or its target."""
    causes = [party for e in item.events for party in (e.subject, e.other, e.source)]
    groups: list[Found] = [[item.affected], [item.each], [item.source], causes, item.targets]
    found = ([each for each in fighters if each in group] for group in groups)
    return next(filter(None, found), [])


def one_of(game: Game, item: StackItem, meant: list[Player], others: list[Player]) -> Player:
    """Its controller chooses where it means several players, or none in particular."""
    options = list(dict.fromkeys(meant))
    if len(options) == 1:
        return options[0]
    return game.choose(item.controller, "player", options or others)


def everything(game: Game) -> list[Entity]:
    return [*order.apnap(game, game.current.player), *game.battlefield()]


def referred_to(game: Game, item: StackItem, selector: Selector) -> list[Entity]:
    """Whatever the words name, even if it is out of range or gone."""
    found: Found
    match selector:
        case str():
            found = NAMED[selector](game, item)
        case Filter():
            found = [e for e in _within(game, item, selector) if has_all(game, item, selector, e)]
        case Pick():
            known = selector.targeted or selector.slot in item.picks
            found = item.picks.get(selector.slot, []) if known else pick(game, item, selector)
        case Result():
            found = [outcome(event) for event in item.done.get(selector.slot, ())]
        case Related():
            found = RELATIONS[selector.kind](game, item, selector)
        case Several():
            found = [e for part in selector.parts for e in referred_to(game, item, part)]
        case Label():
            found = [game.find(selector.name)]
        case _:
            found = [game.player(selector)]
    return [entity for entity in found if entity]


def outcome(event: GameEvent) -> Entity:
    """A permanent that has left is asked about as it was, and is found by `new_object`."""
    return event.subject if event.origin == "battlefield" else event.becomes or event.subject


@hook
def pick(game: Game, item: StackItem, wanted: Pick) -> list[Entity]:
    """Have it chosen now."""
    return []


def _within(game: Game, item: StackItem, group: Filter) -> list[Entity]:
    if group.among is not None:
        named = referred_to(game, item, group.among)
        if isinstance(group.among, Result) and not group.zones and _CARD in group.qualities:
            # `The exiled card` is not the permanent that it was.
            named = [new_object(game, item, each) or each for each in named]
        found = (e if _is_in(group, e) else new_object(game, item, e) for e in named)
        return [entity for entity in found if entity and _is_in(group, entity)]
    players = order.apnap(game, game.current.player) if "player" in group.zones else []
    there = [obj for obj in game.objects.values() if obj.zone in group.zones]
    for quality in group.qualities:
        if quality.kind == "attached-to":
            there += [obj for obj in last_borne(game, item, quality) if obj not in there]
    return [*players, *there]


def last_borne(game: Game, item: StackItem, attached_to: Quality) -> list[GameObject]:
    """What was attached to a permanent as it left the battlefield."""
    host = attached_to.of or "self"
    hosts = [] if isinstance(host, Filter) else any_of(game, item, host)
    return [obj for each in hosts if each.successor for obj in each.last_bore]


def _is_in(group: Filter, entity: Entity) -> bool:
    zone = entity.zone if isinstance(entity, GameObject) else "player"
    return not group.zones or zone in group.zones


def has_all(game: Game, item: StackItem, group: Filter, entity: Entity) -> bool:
    for quality in group.qualities:
        if bool(QUALITIES[quality.kind](game, item, quality, entity)) == quality.negated:
            return False
    return True


def matches(game: Game, item: StackItem, selector: Selector, entity: Entity) -> bool:
    if isinstance(selector, Several):
        return any(matches(game, item, part, entity) for part in selector.parts)
    if not isinstance(selector, Filter):
        named = referred_to(game, item, selector)
        return entity in named or (not game.format_1 and entity in _became(game, item, named))
    is_among = selector.among is None or matches(game, item, selector.among, entity)
    return is_among and _is_in(selector, entity) and has_all(game, item, selector, entity)


def _became(game: Game, item: StackItem, named: list[Entity]) -> list[GameObject | None]:
    return [new_object(game, item, each) for each in named if each in item.follows]


def any_of(game: Game, item: StackItem, selector: Selector) -> list[GameObject]:
    """The objects named, even if they are out of range or gone."""
    return [obj for obj in referred_to(game, item, selector) if isinstance(obj, GameObject)]


@implements("2026-08-07", "400.7", "603.7c")
def present(game: Game, item: StackItem, selector: Selector) -> list[Entity]:
    """What the words name, less any object that has since become a new one."""
    found = [new_object(game, item, e) or e for e in referred_to(game, item, selector)]
    if item is game.trace.resolving:
        for entity in found:
            note_new_object(game, entity, is_delayed=bool(item.created_on))
    return [entity for entity in dict.fromkeys(found) if game.exists(entity)]


@implements("2026-08-07", "400.7", "603.7c")
def note_new_object(game: Game, old: Entity, is_delayed: bool = False) -> None:
    """It is worth a line only when the card is back where it was."""
    if isinstance(old, GameObject) and old.successor and game.objects[old.card_id].zone == old.zone:
        game.because("400.7", *["603.7c"] * is_delayed)
        game.explain_once("is-a-new-object", subject=old)


@implements("2026-08-07", "400.7e", "400.7j")
def new_object(game: Game, item: StackItem, entity: Entity) -> GameObject | None:
    """What an object became by the move that triggered this, or by the moves that this made."""
    new = None
    while isinstance(entity, GameObject) and entity in item.follows and entity.successor:
        entity = new = entity.successor
    return new if new and new.zone not in ("hand", "library") else None


def with_unnamed_cards(game: Game, item: StackItem, selector: Selector) -> list[Player]:
    """The players with cards that the words may name, but that the scenario does not list."""
    if not isinstance(selector, Filter) or selector.among is not None:
        return []
    owners = [each for each in selector.qualities if each.kind == "owner" and each.of]
    return [
        player
        for player in game.remaining()
        if any(hands.unnamed(player, zone) for zone in selector.zones)
        and all(matches(game, item, each.of or "", player) != each.negated for each in owners)
    ]


def require_named(game: Game, item: StackItem, selector: Selector) -> None:
    for player in with_unnamed_cards(game, item, selector):
        raise game.undetermined("unlisted-cards", player=player)


def affected(game: Game, item: StackItem, selector: Selector) -> list[Entity]:
    require_named(game, item, selector)
    return influence.affectable(game, item, present(game, item, selector))


def players(game: Game, item: StackItem, selector: Selector) -> list[Player]:
    return [entity for entity in affected(game, item, selector) if isinstance(entity, Player)]


def objects(game: Game, item: StackItem, selector: Selector) -> list[GameObject]:
    return [entity for entity in affected(game, item, selector) if isinstance(entity, GameObject)]


def permanents(game: Game, item: StackItem, selector: Selector) -> list[GameObject]:
    return [obj for obj in objects(game, item, selector) if obj.zone == "battlefield"]
