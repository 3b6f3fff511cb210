"""The record of one state's way through the layers."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.characteristics import Characteristics, Layer
from arbitre.engine.model.state import ContinuousEffect, GameObject

Values = dict[GameObject, Characteristics]


class Action(NamedTuple):
    """What one instruction does to one object, with all that it looks up settled."""

    instruction: Effect
    words: tuple[str, ...] = ()
    size: tuple[int, ...] = ()
    abilities: tuple[Ability, ...] = ()
    seat: int = 0
    copied: Characteristics | None = None


class Reason(NamedTuple):
    """Why an effect came at its point in a layer."""

    kind: str
    """`defining`, `timestamp`, `waited` for others, `ahead` of others that wait, or `loop`."""
    others: tuple[ContinuousEffect, ...] = ()


class LayerStep(NamedTuple):
    """One effect applied in one layer."""

    layer: Layer
    effect: ContinuousEffect | None
    """None for what a rule does, as with counters that change size."""
    reason: Reason
    results: Values
    """What it made of each object that it applied to."""


class Loss(NamedTuple):
    """A static ability's effect, with the step that took the ability away."""

    effect: ContinuousEffect
    step: LayerStep


@dataclass(eq=False)
class Layering:
    state: int
    after: list[Values]
    """After each layer, as far as any rule has asked."""
    in_use: set[Layer] = field(default_factory=set)
    resolved: tuple[ContinuousEffect, ...] = ()
    """The effects that come from no static ability."""
    static: dict[GameObject, tuple[tuple[Ability, ...], object, list[ContinuousEffect]]] = field(
        default_factory=dict
    )
    """Each object's abilities and standing when last seen, with the effects that they generate."""
    steps: list[LayerStep] = field(default_factory=list)
    losses: list[Loss] = field(default_factory=list)
    begun: dict[object, ContinuousEffect] = field(default_factory=dict)
    """The static abilities that have applied, each held to the objects that it applied to."""
