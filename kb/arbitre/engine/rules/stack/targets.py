"""What a spell or ability may target."""

from __future__ import annotations

from arbitre.engine.citing.citations import holds, implements, silent_in, where_written
from arbitre.engine.citing.events import Illegal
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import Entity, Player, StackItem
from arbitre.engine.rules.objects import characteristics, influence, order
from arbitre.engine.rules.stack import choosers

KINDS = (
    "any",
    "creature",
    "your-creature",
    "permanent",
    "player",
    "opponent",
    "teammate",
    "spell",
    "card",
    "any-by-opponent",
)


@implements("2026-08-07", "115.2", "115.4", "115.5")
def fits(game: Game, item: StackItem, kind: str, entity: Entity) -> bool:
    you = item.controller
    if isinstance(entity, Player):
        if kind == "opponent":
            return entity in order.opponents(game, you)
        if kind == "teammate":
            return entity is not you and entity not in order.opponents(game, you)
        return kind in ("any", "any-by-opponent", "player")
    if kind == "spell":
        return entity.zone == "stack" and entity is not item.source
    if kind == "card":
        return entity.zone in ("graveyard", "exile")
    if entity.zone != "battlefield":
        return False
    if kind in ("any", "any-by-opponent"):
        return characteristics.is_a(game, entity, "creature", "planeswalker", "battle")
    if kind == "your-creature":
        return characteristics.is_a(game, entity, "creature") and entity.controller is you
    return kind == "permanent" or characteristics.is_a(game, entity, kind)


@implements("2004-draft", "601.3")
@implements("2008-02-01", "601.4")
@implements("2011-09-30", "801.4")
@implements("2026-08-07", "801.4")
def require_in_range(game: Game, item: StackItem, entity: Entity) -> None:
    if not influence.item_reaches(game, item, entity):
        raise game.illegal("target-out-of-range", player=item.controller, subject=entity)


@implements("2026-08-07", "115.1", "601.2c")
def require_legal(game: Game, item: StackItem, kind: str, entity: Entity) -> None:
    if not game.exists(entity) or not fits(game, item, kind, entity):
        raise game.illegal("wrong-target", subject=entity)
    require_in_range(game, item, entity)
    if isinstance(entity, Player) or entity.zone == "battlefield":
        require_targetable(game, item, entity)


@hook
def require_targetable(game: Game, item: StackItem, entity: Entity) -> None:
    """Any ability of a player or a permanent that keeps this from targeting it."""


def is_legal(game: Game, item: StackItem, kind: str, entity: Entity) -> bool:
    try:
        require_legal(game, item, kind, entity)
    except Illegal:
        return False
    return True


def candidates(game: Game, item: StackItem, kind: str) -> list[Entity]:
    everything: list[Entity] = [*order.apnap(game, item.controller), *game.objects.values()]
    return [entity for entity in everything if is_legal(game, item, kind, entity)]


@implements("2026-08-07", "115.1a", "115.1c", "601.2c")
def announce(game: Game, item: StackItem, chosen: list[Entity]) -> None:
    is_aura = (
        item.kind == "spell"
        and item.source is not None
        and characteristics.has_permanent_type(game, item.source)
    )
    if item.wants or chosen:
        game.because("601.2c", *["115.1a" if item.kind == "spell" else "115.1c"] * (not is_aura))
    own = [kind for kind in item.wants if kind != "any-by-opponent"]
    if len(chosen) != len(own):
        raise game.illegal("wrong-target-count", count=len(own))
    chosen = list(chosen)
    for kind in item.wants:
        entity = target_by_opponent(game, item) if kind not in own else chosen.pop(0)
        require_legal(game, item, kind, entity)
        item.targets.append(entity)
        game.say("targets", subject=entity)
    if len(set(item.targets)) < len(item.targets):
        refuse_same_target(game, item)


@silent_in("2004-10-01", "2007-10-01")
@where_written
@holds("1999-04-23", "2004-06-01")
@implements("2004-06-01", "409.1c")
def refuse_same_target(game: Game, item: StackItem) -> None:
    raise game.illegal("same-target-twice", subject=item)


def target_by_opponent(game: Game, item: StackItem) -> Entity:
    opponent = choosers.an_opponent(game, item)
    chosen = choosers.pick(game, opponent, "target", candidates(game, item, "any"))
    if chosen is None:
        raise game.illegal("wrong-target", subject=opponent)
    return chosen
