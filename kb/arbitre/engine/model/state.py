"""The parts of a game in progress."""

from dataclasses import dataclass, field
from typing import NamedTuple

from arbitre.engine.model.cards import Effect
from arbitre.engine.model.characteristics import Characteristics
from arbitre.engine.model.watched import Watched


@dataclass(eq=False)
class Pool(Watched):
    """A life total or a count of poison counters, which teammates may share."""

    total: int = 0


@dataclass(eq=False)
class Player(Watched):
    seat: int
    life: Pool = field(default_factory=Pool)
    poison: Pool = field(default_factory=Pool)
    team: tuple[int, ...] = ()
    """The seats of the whole team, from its right to its left."""
    emperor: bool = False
    range: int | None = None
    in_range: frozenset[int] = frozenset()
    in_game: bool = True
    seated: bool = True
    """The seat still counts for distance, as it does for a while after its player leaves."""
    result: str | None = None
    hand: int = 0
    """Unnamed cards only."""
    library: int | None = None
    """Unnamed cards only, and uncounted unless the scenario gives a number."""
    drew_from_nothing: bool = False
    lands_played: int = 0
    last_attackers: int = 0
    extra_turns: int = 0
    owed_turns: int = 0
    """Extra turns put off until just before this player's next turn."""
    skips: list[str] = field(default_factory=list)
    controller: "Player | None" = None
    next_controller: "Player | None" = None
    last_known: dict[str, int] = field(default_factory=dict)


@dataclass(eq=False)
class GameObject(Watched):
    """An object. One that changes zones is replaced, and lives on as last known information."""

    id: int
    card_id: int
    """The card or token that it came from, which stays the same from zone to zone."""
    label: str
    """What the scenario calls it. No rule reads this."""
    printed: Characteristics
    owner: Player
    zone: str
    controller: Player
    default_controller: Player
    timestamp: int
    token: bool = False
    protector: int = 0
    tapped: bool = False
    summoning_sick: bool = True
    attached: "Entity | None" = None
    damage: dict[int, int] = field(default_factory=dict)
    """By the number of the turn marker under which it was dealt."""
    deathtouched: bool = False
    counters: int = 0
    """Loyalty, defense, or on a creature +1/+1 counters less -1/-1 counters."""
    successor: "GameObject | None" = None
    """The new object that it became."""
    last_known: Characteristics | None = None
    """What it was as it left the battlefield."""


Entity = Player | GameObject


class Arrival(NamedTuple):
    """An object about to enter the battlefield."""

    obj: GameObject
    controller: Player
    host: Entity | None = None


@dataclass(frozen=True)
class Hit:
    """Damage about to be dealt."""

    source: GameObject | None
    controller: Player
    recipient: Entity
    amount: int
    combat: bool = False


@dataclass(eq=False)
class StackItem:
    """A spell, an ability or combat damage, with all that its effects refer to."""

    source: GameObject | None
    controller: Player
    effects: tuple[Effect, ...] = ()
    kind: str = "ability"
    wants: tuple[str, ...] = ()
    targets: list[Entity | None] = field(default_factory=list)
    that: Entity | None = None
    if_life: int = 0
    turn: "Turn | None" = None
    """For a triggered ability, the stack that holds its cause."""
    hits: tuple[Hit, ...] = ()
    follows: tuple[GameObject, ...] = ()
    """The objects that it can still find after their next change of zone."""


@dataclass(eq=False)
class ContinuousEffect:
    """What a static ability does, or what a resolved spell or ability goes on doing."""

    instruction: Effect
    origin: StackItem
    timestamp: int
    subjects: list[Entity] | None = None
    """None when they are worked out afresh each time."""
    amount: int | None = None
    turn: int = 0
    copied: Characteristics | None = None
    """For a copy effect, the original's copiable values as the effect began."""


@dataclass(eq=False)
class Combat(Watched):
    planned_attacks: dict[GameObject, Entity] = field(default_factory=dict)
    planned_blocks: dict[GameObject, GameObject] = field(default_factory=dict)
    planned_damage: dict[GameObject, dict[Entity, int]] = field(default_factory=dict)
    band: list[GameObject] = field(default_factory=list)
    defenders: list[Player] = field(default_factory=list)
    attacks: dict[GameObject, Entity] = field(default_factory=dict)
    facing: dict[GameObject, Player] = field(default_factory=dict)
    """Each attacker's defending player, who stays the same whatever happens to a planeswalker."""
    blocks: dict[GameObject, GameObject] = field(default_factory=dict)
    blocked: list[GameObject] = field(default_factory=list)
    removed: list[GameObject] = field(default_factory=list)
    struck_first: list[GameObject] = field(default_factory=list)


@dataclass(eq=False)
class Turn(Watched):
    """The turn going round the table. Grand Melee has one for each turn marker."""

    number: int
    player: Player
    taking: bool = False
    passing: bool = False
    """Its holder has finished, and the next player cannot take it yet."""
    owed: bool = False
    """This is a put-off extra turn, so the holder's own turn follows."""
    kept: bool = False
    """Its holder has kept it for an extra turn."""
    told: bool = False
    """Its wait has been reported."""
    removals: int = 0
    since: int = 0
    finished: int = 0
    step: str = ""
    step_over: bool = False
    upcoming: list[str] = field(default_factory=list)
    stack: list[StackItem] = field(default_factory=list)
    priority: Player | None = None
    passed: list[Player] = field(default_factory=list)
    combat: Combat = field(default_factory=Combat)
