"""A scenario: a table and what its players do."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from arbitre.engine.model.cards import Card, Selector

EVERY_ERA = "*"


@dataclass(frozen=True, slots=True)
class Step:
    """One action, or one check of the table."""

    action: str
    value: Any
    by: int = 0
    targets: tuple[Selector, ...] = ()
    on: int = 0
    """The turn marker whose turn or stack is meant."""
    band: tuple[str, ...] = ()
    choose: Mapping[str, tuple[Selector, ...]] = field(default_factory=dict)
    refused: Mapping[str, str] = field(default_factory=dict)
    """By era, why the step should be refused. The game then goes on without it."""
    eras: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Scenario:
    variant: str
    players: int
    steps: tuple[Step, ...] = ()
    objects: tuple[Card, ...] = ()
    title: Mapping[str, str] = field(default_factory=dict)
    names: tuple[str, ...] = ()
    teams: int | tuple[tuple[int, ...], ...] = 2
    range: int | str | None = None
    ranges: Mapping[int, int] = field(default_factory=dict)
    attack: str | None = None
    deploy: bool | None = None
    shared_turns: bool = False
    planechase: bool = False
    reduce: str = "advised"
    keep_last_marker: bool = False
    life: Mapping[int, int] = field(default_factory=dict)
    poison: Mapping[int, int] = field(default_factory=dict)
    library: Mapping[int, int] = field(default_factory=dict)
    mulligans: Mapping[int, int] = field(default_factory=dict)
    eras: tuple[str, ...] = ()
    """The eras for which its expectations were worked out. Empty means any edition."""
    stops: Mapping[str, str] = field(default_factory=dict)
    """By era, the refusal or open question that should end the run."""
    examples: tuple[str, ...] = ()
    """The worked examples that it acts out, each as `EDITION RULE POSITION`."""
