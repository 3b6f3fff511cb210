"""The alternative costs that combat damage to a player unlocks for the turn."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.phrases import Count, Filter, Quality
from arbitre.engine.model.state import GameEvent, Player, StackItem
from arbitre.engine.model.type_words import SUBTYPES
from arbitre.engine.rules.events import damage
from arbitre.engine.rules.keywords.cost_words import alternative
from arbitre.engine.rules.objects import amounts, characteristics, selectors
from arbitre.engine.rules.objects.object_abilities import KEYWORDS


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
