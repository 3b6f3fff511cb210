"""The additional costs that a spell has or offers."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count
from arbitre.engine.model.state import Entity, GameObject, StackItem
from arbitre.engine.rules.objects import amounts, object_abilities, selectors
from arbitre.engine.rules.stack import costs

MOST_TIMES = 20


@implements("2026-08-07", "118.8", "118.8a", "118.8b")
def announce(game: Game, item: StackItem, spell: GameObject) -> list[Effect]:
    """An `additional_cost` may be `optional` or `repeated`, or offer one `otherwise`."""
    owed: list[Effect] = []
    for ability in object_abilities.of(game, spell, "static"):
        for offer in (each for each in ability.effects if each.verb == "additional_cost"):
            game.because("118.8", *["118.8a"] * bool(owed), *["118.8b"] * bool(offer.words))
            cost = _either(game, item, offer) if offer.otherwise else offer.cost
            if times := _times(game, item, offer):
                if offer.what in item.paid and offer.what not in ("kicker", "additional-cost"):
                    raise game.undetermined("paid-twice", subject=item, keyword=offer.what)
                object_abilities.cite_keyword(game, replace(item, ability=ability))
                item.paid += (offer.what, f"{offer.what} {offer.cost[0].what}") * times
                owed += cost * times
    return owed


def _times(game: Game, item: StackItem, offer: Effect) -> int:
    times = 0 if offer.words else 1
    while times < (MOST_TIMES if "repeated" in offer.words else 1):
        if not costs.can_pay(game, item, costs.apart_from_mana(offer.cost)):
            break
        if game.choose(item.controller, "pay-for", ["no", "yes"], "no") == "no":
            break
        times += 1
    return times


def _either(game: Game, item: StackItem, offer: Effect) -> tuple[Effect, ...]:
    both = {1: offer.cost, 2: offer.otherwise}
    possible = [number for number, cost in both.items() if costs.can_pay(game, item, cost)]
    return both[game.choose(item.controller, "cost", possible or [1])]


@amounts.of_each("paid")
@implements("2026-08-07", "607.2i")
def times_paid(game: Game, item: StackItem, count: Count, entity: Entity) -> int:
    """How often the cost or the way so named was chosen for it, or for the spell that it was."""
    spell = entity.cast_as if isinstance(entity, GameObject) else None
    return spell.paid.count(count.word) if spell else 0


@selectors.NAMED.add("paid-with")
def paid_with(game: Game, item: StackItem) -> list[Entity]:
    """The objects that were chosen to pay its costs, or those of the spell that triggers it."""
    is_triggered = item.ability and item.ability.kind == "triggered" and not item.paid_with
    spell = item.source.cast_as if item.source and is_triggered else None
    return list((spell or item).paid_with)


@selectors.NAMED.add("unspoken-self")
def unspoken_self(game: Game, item: StackItem) -> list[GameObject | None]:
    """The source, where the text does not name it, so that no later `it` means it."""
    return [item.source]
