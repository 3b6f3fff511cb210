"""What an object is now, which is all that a rule may ask about it."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.characteristics import Characteristics, Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.layering import Values
from arbitre.engine.model.state import GameObject, Player


@hook
def after(game: Game, layer: Layer) -> Values:
    """Every object, once the effects up to this layer have applied."""
    return {obj: obj.printed for obj in game.objects.values()}


def of(game: Game, obj: GameObject, layer: Layer = Layer.SWITCHED_SIZE) -> Characteristics:
    """For an object that has left its zone, its last known information."""
    return (game.trace.partial or after(game, layer)).get(obj) or obj.last_known or obj.printed


@implements("2026-08-07", "613.2c", "707.2", "707.2a", "707.3", "707.8")
def copiable(game: Game, obj: GameObject) -> Characteristics:
    """What layer 1 makes of it, or made of it as it left its zone, from the face that is up."""
    now = of(game, obj, Layer.COPY)
    game.because(
        *(("613.2c", "707.3") if now.copiable else ("707.2", "707.2a", *["707.8"] * obj.face))
    )
    return now.copiable or obj.printed


def names(game: Game, obj: GameObject) -> frozenset[str]:
    """A split card has two. A token that goes by its subtypes has the word "Token" after them."""
    now = of(game, obj, Layer.TEXT)
    name, base = now.name, now.copiable or obj.printed
    is_by_type = not base.cost and set(name.lower().split()) == base.subtypes
    if name and is_by_type and "land" not in base.types:
        return frozenset({f"{name} Token"})
    return frozenset(filter(None, name.split(" // ")))


def types(game: Game, obj: GameObject) -> frozenset[str]:
    return of(game, obj, Layer.TYPE).types


def subtypes(game: Game, obj: GameObject) -> frozenset[str]:
    return of(game, obj, Layer.TYPE).subtypes


def is_a(game: Game, obj: GameObject, *wanted: str) -> bool:
    """Whether it has any of these card types or subtypes."""
    now = of(game, obj, Layer.TYPE)
    return not (now.types.isdisjoint(wanted) and now.subtypes.isdisjoint(wanted))


def has_permanent_type(game: Game, obj: GameObject) -> bool:
    return not is_a(game, obj, "instant", "sorcery")


def permanents(game: Game, *wanted: str) -> list[GameObject]:
    """Those with any of these card types or subtypes."""
    now = after(game, Layer.TYPE)
    return [
        obj
        for obj in game.battlefield()
        if not (now[obj].types.isdisjoint(wanted) and now[obj].subtypes.isdisjoint(wanted))
    ]


@implements("2026-08-07", "110.2")
def controller(game: Game, obj: GameObject) -> Player:
    """Whom layer 2 gives it to. `control.update` then makes the change, with all that follows."""
    seat = of(game, obj, Layer.CONTROL).controller
    return game.player(seat) if seat else obj.default_controller


@implements("2026-08-07", "302.4c")
def size(game: Game, creature: GameObject) -> tuple[int, int]:
    now = of(game, creature)
    if now.undetermined:
        raise Undetermined(now.undetermined.kind)
    return now.power, now.toughness


def attached_to(game: Game, host: GameObject) -> tuple[GameObject, ...]:
    """For a permanent that has left, its last known information."""
    if host.successor or host.zone != "battlefield":
        return host.last_bore
    return tuple(obj for obj in game.battlefield() if obj.attached is host)
