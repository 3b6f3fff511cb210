"""What changes the results of damage."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Amount, Condition
from arbitre.engine.rules.events.excess_damage import TO_CONTROLLER
from arbitre.oracle import categories as c
from arbitre.oracle.meanings import Effects


@c.rider.phrase("excess damage is dealt to that creature 's controller instead")
def excess() -> Callable[[Effects], Effects | None]:
    def change(so_far: Effects) -> Effects | None:
        *earlier, last = so_far
        moved = replace(last, words=(*last.words, TO_CONTROLLER))
        return (*earlier, moved) if last.verb == "damage" else None

    return change


@c.standing.phrase(
    "damage that would reduce your life total to less than",
    c.number,
    "reduces it to",
    c.number,
    "instead",
)
def life_floor(floor: Amount, same: Amount) -> Effects | None:
    return (Effect("life_floor", "you", floor),) if floor == same else None


@c.ability.phrase("if", c.condition, ",", c.standing, ".")
def life_floor_if(condition: Condition, effects: Effects) -> tuple[Ability, ...] | None:
    is_floor = [each.verb for each in effects] == ["life_floor"]
    return (Ability("static", effects, condition=condition),) if is_floor else None
