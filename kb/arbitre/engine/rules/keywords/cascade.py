"""Cascade."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Filter, Quality
from arbitre.engine.model.state import ContinuousEffect, GameObject, StackItem
from arbitre.engine.rules.events import zones
from arbitre.engine.rules.keywords.cost_words import IT_IS_CAST
from arbitre.engine.rules.objects import amounts, characteristics, hands, mana_values
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack import casting_by_effect, effects


@KEYWORDS.add("cascade")
@implements("2026-08-07", "702.85a", "702.85c")
def cascade(game: Game, ability: Ability) -> list[Ability]:
    dig = Effect("cascade", amount=Count("mana-value", "self"))
    return [Ability("triggered", (dig,), when=(IT_IS_CAST,), zones=("stack",))]


@effects.VERBS.add("cascade")
@implements("2026-08-07", "702.85a")
def exile_and_cast(game: Game, item: StackItem, effect: Effect) -> None:
    player, value, exiled = item.controller, amounts.value(game, item, effect.amount), []
    lesser = Quality("holds", amount=Count("less", parts=(Count("mana-value", "affected"), value)))
    allows = Effect("cast_now", words=("may", "instead"), to=Filter((lesser,), ()))
    while moved := zones.move(game, hands.top(game, player, 1), "exile"):
        exiled.append(card := moved[0].becomes or moved[0].subject)
        if isinstance(card, GameObject) and _stops_at(game, card, value):
            casting_by_effect.cast(game, player, card, ContinuousEffect(allows, item, 0))
            break
    left = [card for card in exiled if isinstance(card, GameObject) and game.exists(card)]
    put_back, bottom = zones.move(game, left, "library", "bottom"), game.tick()
    for card in filter(None, (event.becomes for event in put_back)):
        card.place = bottom


def _stops_at(game: Game, card: GameObject, value: int) -> bool:
    is_land = characteristics.is_a(game, card, "land")
    return not is_land and mana_values.mana_value(game, card) < value
