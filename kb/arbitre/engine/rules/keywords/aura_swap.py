"""Aura swap."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameObject, StackItem
from arbitre.engine.rules.events import happening, zones
from arbitre.engine.rules.objects import characteristics, picking, selectors
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack import attachments, effects


@KEYWORDS.add("aura-swap")
@implements("2026-08-07", "702.65a")
def aura_swap(game: Game, ability: Ability) -> list[Ability]:
    return [Ability("activated", (Effect("swap_aura"),), ability.cost)]


@effects.VERBS.add("swap_aura")
def swap(game: Game, item: StackItem, effect: Effect) -> None:
    player = item.controller
    for aura in selectors.permanents(game, item, "self"):
        for card in picking.some_of(game, player, "which", replacements(game, item, aura), 0, 1):
            if isinstance(card, GameObject):
                arrival = zones.entering(game, card, player, aura.attached, item)
                happening.perform(game, [zones.moving(aura, "hand", item=item), arrival])


@implements("2026-08-07", "702.65b")
def replacements(game: Game, item: StackItem, aura: GameObject) -> list[GameObject]:
    """Those for which both halves of the exchange can be completed."""
    hand = game.cards_in("hand", item.controller) if aura.owner is item.controller else []
    auras = (card for card in hand if characteristics.is_a(game, card, "aura"))
    found = [card for card in auras if attachments.can_attach(game, card, aura.attached)]
    if not found:
        game.explain("no-swap", subject=aura)
    return found
