"""The record of one state's way through the layers."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from arbitre.engine.model.characteristics import Characteristics, Layer
from arbitre.engine.model.state import ContinuousEffect, GameObject

Values = dict[GameObject, Characteristics]


class LayerStep(NamedTuple):
    """One effect applied in one layer."""

    layer: Layer
    rule: str
    """The layer's rule, as the latest edition numbers it."""
    effect: ContinuousEffect | None
    """None for counters."""
    order_rule: str
    """The rule by which it came at this point."""
    results: Values
    """What it made of each object that it applied to."""


@dataclass(eq=False)
class Layering:
    state: int
    in_use: set[Layer]
    after: list[Values]
    """After each layer, as far as any rule has asked."""
    steps: list[LayerStep] = field(default_factory=list)
    begun: dict[object, ContinuousEffect] = field(default_factory=dict)
    """The static abilities that have applied, each held to the objects that it applied to."""
