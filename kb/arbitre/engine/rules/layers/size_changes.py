"""Layer 7, in which power and toughness change."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.characteristics import Characteristics
from arbitre.engine.model.game import Game
from arbitre.engine.model.layering import Action


@implements("2026-08-07", "613.1g", "613.4a", "613.4b", "208.2a", "208.4a")
def set_size(game: Game, old: Characteristics, action: Action) -> Characteristics:
    """Both numbers, or the one that its words name."""
    is_defined = action.instruction.defining
    game.because("613.1g", *(("613.4a", "208.2a") if is_defined else ("613.4b", "208.4a")))
    new = dict(zip(action.words or ("power", "toughness"), action.size, strict=True))
    return old._replace(
        power=new.get("power", old.power), toughness=new.get("toughness", old.toughness)
    )


@implements("2026-08-07", "613.4c")
def modify_size(game: Game, old: Characteristics, action: Action) -> Characteristics:
    return _grown(old, *action.size)


@implements("2026-08-07", "613.4c", "122.1a")
def add_counters(game: Game, old: Characteristics, counters: dict[str, int]) -> Characteristics:
    for kind, count in counters.items():
        if "/" in kind:
            old = _grown(old, *(int(change) * count for change in kind.split("/")))
    return old


def _grown(old: Characteristics, power: int, toughness: int) -> Characteristics:
    return old._replace(power=old.power + power, toughness=old.toughness + toughness)


@implements("2026-08-07", "613.4d")
def switch_size(game: Game, old: Characteristics, action: Action) -> Characteristics:
    return old._replace(power=old.toughness, toughness=old.power)
