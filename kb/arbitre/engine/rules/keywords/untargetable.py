"""Keywords that guard a player or a permanent against being targeted."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.phrases import Pattern
from arbitre.engine.model.state import Entity, GameObject, Player, StackItem
from arbitre.engine.rules.keywords import protection
from arbitre.engine.rules.keywords.pieces import OPPONENTS
from arbitre.engine.rules.layers import instances
from arbitre.engine.rules.objects import order, selectors
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack import stack_objects, targets


@implements("2026-08-07", "702.18a")
def shroud(game: Game, entity: Entity) -> None:
    raise game.illegal("untargetable", subject=entity, keyword="shroud")


@unless_silent("no-such-keyword")
@implements("2011-09-30", "702.11b")
@implements("2026-08-07", "702.11b")
def hexproof(game: Game, item: StackItem, obj: GameObject) -> None:
    if obj.controller in order.opponents(game, item.controller):
        raise game.illegal("untargetable", subject=obj, keyword="hexproof")


@unless_silent("no-such-keyword")
@implements("2011-09-30", "702.11c")
@implements("2026-08-07", "702.11c")
def hexproof_player(game: Game, item: StackItem, player: Player) -> None:
    if player in order.opponents(game, item.controller):
        raise game.illegal("untargetable", subject=player, keyword="hexproof")


@ahead_of(targets.require_targetable)
def refuse_target(game: Game, item: StackItem, entity: Entity) -> None:
    if instances.has(game, entity, "shroud"):
        shroud(game, entity)
    for each in instances.of(game, entity, "hexproof"):
        if each.about:
            hexproof_from(game, item, entity, each)
        elif isinstance(entity, Player):
            hexproof_player(game, item, entity)
        else:
            hexproof(game, item, entity)


@implements("2026-08-07", "702.11d")
def hexproof_from(game: Game, item: StackItem, entity: Entity, ability: Ability) -> None:
    is_opposed = selectors.player_of(entity) in order.opponents(game, item.controller)
    if is_opposed and protection.has_quality(game, entity, ability, item.source):
        raise game.illegal("untargetable", subject=entity, keyword="hexproof")


@KEYWORDS.add("ward")
@implements("2026-08-07", "702.21a")
def ward(game: Game, ability: Ability) -> list[Ability]:
    targeted = Pattern("target", "self", OPPONENTS)
    counter = Effect("counter", "what-targets")
    toll = Effect("unless_pays", "that-player", cost=ability.cost, then=(counter,))
    return [Ability("triggered", (toll,), when=(targeted,))]


@selectors.NAMED.add("what-targets")
def what_targets(game: Game, item: StackItem) -> list[GameObject | None]:
    """The spell or ability whose targeting triggered this one."""
    causes = filter(None, (event.item for event in item.events))
    return [c.source if c.kind == "spell" else stack_objects.as_object(game, c) for c in causes]
