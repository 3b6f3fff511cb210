"""Which face of a double-faced card is up."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Card, Effect
from arbitre.engine.model.characteristics import Characteristics, printed_on
from arbitre.engine.model.game import AT_REST, Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import GameEvent, GameObject, StackItem
from arbitre.engine.rules.events import zones
from arbitre.engine.rules.objects import characteristics, mana_values, selectors
from arbitre.engine.rules.stack import attachments, object_effects
from arbitre.engine.rules.stack.effects import VERBS

LAYOUTS = ("transform", "modal_dfc")


def is_double_faced(obj: GameObject) -> bool:
    return obj.card.layout in LAYOUTS


@implements("2026-08-07", "712.8a", "712.11", "712.14")
def front_face(game: Game, card: Card) -> Characteristics:
    """Each new object starts from it, wherever it is going."""
    return printed_on(card.faces[0])


AT_REST.update(dict.fromkeys(LAYOUTS, front_face))


@implements("2026-08-07", "712.8", "712.8d", "712.8e", "712.8f")
def show(game: Game, obj: GameObject, face: int) -> GameObject:
    """It has the characteristics of this face alone."""
    game.because(
        "712.8", "712.8f" if obj.card.layout == "modal_dfc" else ("712.8d", "712.8e")[face]
    )
    obj.face, obj.printed = face, printed_on(obj.card.faces[face])
    return obj


@ahead_of(zones.keep_face)
@implements("2026-08-07", "712.13")
def same_face_up(game: Game, played: GameObject, permanent: GameObject) -> GameObject | None:
    return show(game, permanent, 1) if is_double_faced(played) and played.face else None


@ahead_of(mana_values.counted_cost)
@implements("2026-08-07", "712.8e", "712.8c", "202.3b")
def cost_of_the_front(game: Game, obj: GameObject) -> str:
    """A copy has only what it copies, and a back face has no mana cost to copy."""
    if obj.card.layout != "transform" or not obj.face or characteristics.of(game, obj).copiable:
        return ""
    game.because("712.8c" if obj.zone == "stack" else "712.8e", "202.3b")
    return obj.card.faces[0].cost


@VERBS.add("put_transformed")
@implements("2026-08-07", "712.14a")
def put_transformed(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    arrivals = []
    for card in selectors.objects(game, item, effect.subject):
        if not (is_double_faced(card) and card.card.faces[1].is_permanent):
            game.say("cannot-enter-transformed", subject=card)
        elif card.zone != "battlefield":
            for player in selectors.players(game, replace(item, affected=card), effect.player)[:1]:
                arrivals.append(zones.entering(game, card, player, item=item))
    for new in filter(None, (arrival.becomes for arrival in arrivals)):
        game.say("enters-transformed", subject=show(game, new, 1), name=new.printed.name)
    return object_effects.put_by_effect(game, effect, attachments.with_hosts(game, arrivals))
