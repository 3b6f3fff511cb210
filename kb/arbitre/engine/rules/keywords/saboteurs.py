"""Keywords that act when a creature deals combat damage to a player."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.phrases import Count, Filter, Pattern, Quality, Related
from arbitre.engine.model.state import GameEvent, GameObject, Player, StackItem
from arbitre.engine.rules.events import damage, happening, life
from arbitre.engine.rules.keywords.attack_triggers import COUNTER, PLAYERS, whenever
from arbitre.engine.rules.objects import amounts, object_abilities, selectors
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.objects.qualities import of_objects
from arbitre.engine.rules.stack.effects import VERBS

HITS_A_PLAYER = Pattern("damage", PLAYERS, source="self", tags=("combat",))


@KEYWORDS.add("poisonous")
@implements("2026-08-07", "702.70a", "702.70b")
def poisonous(game: Game, ability: Ability) -> list[Ability]:
    return whenever(HITS_A_PLAYER, Effect("poison", "that", ability.amount))


@KEYWORDS.add("ingest")
@implements("2026-08-07", "702.115a", "702.115b")
def ingest(game: Game, ability: Ability) -> list[Ability]:
    return whenever(HITS_A_PLAYER, Effect("exile", Related("top", "that")))


@KEYWORDS.add("renown")
@implements("2026-08-07", "702.112a", "702.112c")
def renown(game: Game, ability: Ability) -> list[Ability]:
    is_unknown = Count("number", Filter((Quality("renowned", negated=True),), (), "self"))
    counters = replace(COUNTER, amount=ability.amount)
    return whenever(HITS_A_PLAYER, counters, Effect("renown"), condition=is_unknown)


@VERBS.add("renown")
@implements("2026-08-07", "702.112b")
def become_renowned(game: Game, item: StackItem, effect: Effect) -> None:
    for permanent in selectors.permanents(game, item, effect.subject):
        permanent.designations |= {"renowned"}
        game.explain("becomes-renowned", subject=permanent)
        happening.perform(game, [GameEvent("renown", permanent, permanent.controller)])


@of_objects("renowned")
def is_renowned(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    return "renowned" in obj.designations


@ahead_of(damage.further_results)
@implements("2026-08-07", "702.164b", "702.164c", "120.3g")
def toxic(game: Game, hit: GameEvent) -> None:
    if hit.source and "combat" in hit.tags and isinstance(hit.subject, Player):
        item, own = StackItem(hit.source, hit.player), object_abilities.keywords
        values = [amounts.value(game, item, each.amount) for each in own(game, hit.source, "toxic")]
        if sum(values):
            life.add_poison(game, hit.subject, sum(values), hit.player)
            game.explain("toxic", subject=hit.source, amount=sum(values))
