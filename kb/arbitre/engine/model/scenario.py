"""A scenario: a table and what its players do."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from arbitre.engine.model.abilities import Card
from arbitre.engine.model.format_1 import Description

EVERY_ERA = "*"
FOR_ANY_NUMBER = ("commander", "brawl")
"""The variants for two players or more."""
Word = int | str
"""A seat or another number, or a name or another word."""


@dataclass(frozen=True, slots=True)
class Entry:
    """A card, with where it starts."""

    label: str
    card: Card
    seat: int
    zone: str = ""
    face: int = 0
    alias: str = ""
    """Its name as it was typed, which steps may use too."""
    controller: int = 0
    protector: int = 0
    attached: Word | None = None
    tapped: bool = False
    counters: Mapping[str, int] = field(default_factory=dict)
    damage: int = 0
    summoning_sick: bool = False
    ignore_unread: bool = False
    is_real: bool = False
    """It comes from the library. One that is described in place may leave its cost unsaid."""
    details: Mapping[str, Any] = field(default_factory=dict)
    """By key, what only some cards have: see `scenario/detail_reading.py`."""


@dataclass(frozen=True, slots=True)
class Step:
    """One action, or one check of the table."""

    action: str
    value: Any
    by: int = 0
    targets: tuple[Word, ...] = ()
    on: int = 0
    """The turn marker whose turn or stack is meant."""
    turn: int = 0
    using: str = ""
    ability: str = ""
    """The start of its text."""
    band: tuple[str, ...] = ()
    choose: Mapping[str, tuple[Word, ...]] = field(default_factory=dict)
    refused: Mapping[str, str] = field(default_factory=dict)
    """By era, why the step should be refused. The game then goes on without it."""
    eras: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Scenario:
    variant: str
    players: int
    steps: tuple[Step, ...] = ()
    objects: tuple[Description, ...] = ()
    """As format 1 wrote them. The engine plays `cards`."""
    cards: tuple[Entry, ...] = ()
    version: int = 1
    mana: str = "free"
    time: str = ""
    listed_on_top: bool = False
    """The cards listed in a library lie on top of unnamed ones, instead of being all of it."""
    opens: str = "upkeep"
    """`main` takes up turn 1 in its main phase, with all that comes at its beginning done."""
    answers: Mapping[int, tuple[Word, ...]] = field(default_factory=dict)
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

    @property
    def is_duel(self) -> bool:
        return self.players == 2 and self.variant in ("two-player", *FOR_ANY_NUMBER)
