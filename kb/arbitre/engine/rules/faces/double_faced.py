"""Which face of a double-faced card is up."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Card
from arbitre.engine.model.characteristics import Characteristics, Layer, printed_on
from arbitre.engine.model.game import AT_REST, Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import GameEvent, GameObject
from arbitre.engine.rules.events import zones
from arbitre.engine.rules.objects import characteristics, mana_values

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
@implements("2026-08-07", "712.13", "702.146b")
def same_face_up(game: Game, played: GameObject, permanent: GameObject) -> GameObject | None:
    was_disturbed = bool(played.cast_as and "disturb" in played.cast_as.paid)
    if not (is_double_faced(played) and played.face):
        return None
    game.because("712.13", *["702.146b"] * was_disturbed)
    return show(game, permanent, 1)


@ahead_of(zones.as_it_arrives)
@implements("2026-08-07", "712.14")
def front_by_default(game: Game, new: GameObject, event: GameEvent) -> None:
    is_put = event.item and event.origin != "stack"
    if is_put and is_double_faced(new) and not (new.face or new.face_down):
        game.explain("enters-front-up", subject=new)


@ahead_of(mana_values.counted_cost)
@implements("2026-08-07", "712.8e", "712.8c", "202.3b")
def cost_of_the_front(game: Game, obj: GameObject) -> str:
    """A copy has only what it copies, and a back face has no mana cost to copy."""
    is_a_back = obj.card.layout == "transform" and obj.face
    is_card = not (obj.token or obj.is_copy)
    if not (is_a_back and is_card) or characteristics.of(game, obj, Layer.COPY).copiable:
        return ""
    game.because("712.8c" if obj.zone == "stack" else "712.8e", "202.3b")
    return obj.card.faces[0].cost
