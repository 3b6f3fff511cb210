"""Keywords that follow from combat damage to a player."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.phrases import Count, Filter, Pattern, Quality, Related
from arbitre.engine.model.state import GameEvent, Player, StackItem
from arbitre.engine.model.type_words import SUBTYPES
from arbitre.engine.rules.events import damage, life
from arbitre.engine.rules.keywords.pieces import COUNTER, PLAYERS, alternative, whenever
from arbitre.engine.rules.objects import amounts, characteristics, object_abilities, selectors
from arbitre.engine.rules.objects.object_abilities import KEYWORDS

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
    is_unknown = Count(
        "number", Filter((Quality("designation", "renowned", negated=True),), (), "self")
    )
    counters, fame = replace(COUNTER, amount=ability.amount), Effect("designate", what="renowned")
    return whenever(HITS_A_PLAYER, counters, fame, condition=is_unknown)


@ahead_of(damage.further_results)
@implements("2026-08-07", "702.164b", "702.164c", "120.3g")
def toxic(game: Game, hit: GameEvent) -> None:
    if hit.source and "combat" in hit.tags and isinstance(hit.subject, Player):
        item, own = StackItem(hit.source, hit.player), object_abilities.keywords
        values = [amounts.value(game, item, each.amount) for each in own(game, hit.source, "toxic")]
        if sum(values):
            life.add_poison(game, hit.subject, sum(values), hit.player)
            game.explain("toxic", subject=hit.source, amount=sum(values))


@ahead_of(damage.further_results)
def remember_the_source(game: Game, hit: GameEvent) -> None:
    """With the controller and the subtypes that it has at this time."""
    if hit.source and "combat" in hit.tags and isinstance(hit.subject, Player):
        subtypes = tuple(characteristics.subtypes(game, hit.source))
        game.history += (GameEvent("got-through", hit.source, hit.player, tags=subtypes),)


def _got_through(game: Game, item: StackItem) -> list[GameEvent]:
    return [e for e in game.history if e.kind == "got-through" and e.player is item.controller]


@KEYWORDS.add("prowl")
@implements("2026-08-07", "702.76a")
def prowl(game: Game, ability: Ability) -> list[Ability]:
    return [alternative(ability, Count("kin-got-through"))]


@amounts.COUNTS.add("kin-got-through")
def kin_got_through(game: Game, item: StackItem, count: Count) -> bool:
    own = characteristics.subtypes(game, item.source) if item.source else frozenset[str]()
    return any((own & SUBTYPES["creature"]).intersection(e.tags) for e in _got_through(game, item))


@KEYWORDS.add("freerunning")
@implements("2026-08-07", "702.173a")
def freerunning(game: Game, ability: Ability) -> list[Ability]:
    return [alternative(ability, Count("assassin-got-through"))]


@amounts.COUNTS.add("assassin-got-through")
def assassin_got_through(game: Game, item: StackItem, count: Count) -> bool:
    commanders = Filter((Quality("commander"),), ())
    return any(
        "assassin" in e.tags or selectors.matches(game, item, commanders, e.subject)
        for e in _got_through(game, item)
    )
